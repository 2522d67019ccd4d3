/* "Play Cresset.exe". A terminal waits only for a console program, and a double click on one shows
 * a console. So cresset.exe is the first kind, and this starts it with none and shows why if it
 * fails. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_LINE = 32768, KEPT_MESSAGES = 2000, LOOK_EVERY_MS = 50, PIPE_BYTES = 1 << 20 };

/* Waits for the game, and keeps its last messages. The pipe is read all along, or the game would
 * stall once it is full, and not to its end, since whatever a driver starts may keep it open. */
static void wait_for(HANDLE game, HANDLE pipe, char kept[KEPT_MESSAGES + 1]) {
    DWORD length = 0, got;
    for (BOOL runs = TRUE; runs;) {
        runs = WaitForSingleObject(game, LOOK_EVERY_MS) == WAIT_TIMEOUT;
        while (PeekNamedPipe(pipe, NULL, 0, NULL, &got, NULL) && got > 0 &&
               ReadFile(pipe, kept + length, KEPT_MESSAGES - length, &got, NULL)) {
            length += got;
            if (length == KEPT_MESSAGES)
                memmove(kept, kept + KEPT_MESSAGES / 2, length = KEPT_MESSAGES / 2);
        }
    }
    kept[length] = '\0';
}

int WINAPI WinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPSTR lpCmdLine, int nShowCmd) {
    (void)hInstance, (void)hPrevInstance, (void)nShowCmd;
    static char folder[LONGEST_LINE], line[3 * LONGEST_LINE], messages[KEPT_MESSAGES + 1];
    GetModuleFileNameA(NULL, folder, sizeof folder);
    snprintf(line, sizeof line, "\"%.*s\\cresset.exe\" %s", (int)(strrchr(folder, '\\') - folder),
             folder, lpCmdLine);

    HANDLE from_game = NULL, to_launcher = NULL;
    CreatePipe(&from_game, &to_launcher,
               &(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE}, PIPE_BYTES);
    SetHandleInformation(from_game, HANDLE_FLAG_INHERIT, 0);
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = to_launcher,
                          .hStdError = to_launcher};
    PROCESS_INFORMATION game;
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &start,
                        &game)) {
        MessageBoxA(NULL, "cresset.exe is not beside this program. Unpack the whole zip first.",
                    "Cresset", MB_ICONERROR);
        return EXIT_FAILURE;
    }
    CloseHandle(to_launcher);
    wait_for(game.hProcess, from_game, messages);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(game.hProcess, &status);
    if (status != EXIT_SUCCESS)
        MessageBoxA(NULL, *messages ? messages : "Cresset has stopped.", "Cresset", MB_ICONERROR);
    return (int)status;
}
