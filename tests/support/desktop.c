#include "support/desktop.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Where an XWD file, which is how Xvfb shares its screen, keeps what we need; in 32-bit words. */
enum { XWD_HEADER_SIZE = 0, XWD_WIDTH = 4, XWD_HEIGHT = 5, XWD_ROW_BYTES = 12, XWD_COLORS = 19 };
enum { XWD_COLOR_BYTES = 12, MOST_TRIES = 3000, STILL_TRIES = 5 };

static pid_t server, program;
static long display;

void pause_for(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

void be_patient(Patience *patience, const char *awaited) {
    if (++patience->tries > MOST_TRIES)
        fail_msg("gave up waiting for %s. The program said:\n%s", awaited,
                 shell("cat program.err").out);
    pause_for(0.02);
}

/* Frees `line`, which ends by exec-ing a program, so that the process id is that program's. */
static pid_t launch(char *line) {
    char *whole = shell_line(line);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", whole, (char *)NULL);
        _exit(127);
    }
    free(whole);
    free(line);
    return child;
}

static bool holds_text(const char *name, const char *part) {
    char *text = file_is_regular(scratch_path(name)) ? contents_of(scratch_path(name)) : NULL;
    const bool found = text && strstr(text, part);
    free(text);
    return found;
}

void desktop_wait_for_text(const char *name, const char *part) {
    for (Patience patience = {0}; !holds_text(name, part);)
        be_patient(&patience, part);
}

long desktop_open(int width, int height) {
    shell("rm -f display");
    server = launch(text_format("exec Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 %dx%dx24 "
                                "-fbdir . 3>display 2>server.err",
                                width, height));
    desktop_wait_for_text("display", "\n");
    display = strtol(shell("cat display").out, NULL, 10);
    return display;
}

void desktop_start(int width, int height, const char *arguments) {
    shell("rm -f program.out program.err");
    desktop_open(width, height);
    program = launch(text_format("export DISPLAY=:%ld ALSOFT_DRIVERS=null; test -f sound.conf &&"
                                 " export ALSOFT_DRIVERS=wave ALSOFT_CONF=sound.conf;"
                                 "exec cresset %s --size %dx%d >program.out 2>program.err",
                                 display, arguments, width, height));
    for (Patience patience = {0}; rgb_max(desktop_color(0, 0, width, height)) < 0.01f;)
        be_patient(&patience, "the first picture");
}

int desktop_wait_for_exit(void) {
    int status = 0;
    for (Patience patience = {0}; waitpid(program, &status, WNOHANG) == 0;)
        be_patient(&patience, "the program to end");
    program = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void desktop_ask_to_quit(void) {
    kill(program, SIGTERM);
}

int desktop_quit(void) {
    desktop_ask_to_quit();
    return desktop_wait_for_exit();
}

static void end_process(pid_t *process, int signal) {
    if (*process > 0) {
        kill(*process, signal);
        waitpid(*process, NULL, 0);
    }
    *process = 0;
}

int desktop_stop(void **state) {
    (void)state;
    end_process(&program, SIGKILL);
    end_process(&server, SIGTERM);
    return 0;
}

long desktop_display(void) {
    return display;
}

void desktop_do(const char *format, ...) {
    Buffer arguments = {0};
    va_list list;
    va_start(list, format);
    buffer_vformat(&arguments, format, list);
    va_end(list);
    const int status = shell("DISPLAY=:%ld xdotool %s", display, arguments.text).status;
    free(arguments.text);
    assert_int_equal(status, 0);
}

static int xwd_word(const uint8_t *bytes, int index) {
    const uint8_t *word = bytes + 4 * index;
    return word[1] << 16 | word[2] << 8 | word[3];
}

Image desktop_picture(void) {
    uint8_t *bytes = (uint8_t *)contents_of(scratch_path("Xvfb_screen0"));
    Image image = image_create(xwd_word(bytes, XWD_WIDTH), xwd_word(bytes, XWD_HEIGHT));
    const uint8_t *rows =
        bytes + xwd_word(bytes, XWD_HEADER_SIZE) + xwd_word(bytes, XWD_COLORS) * XWD_COLOR_BYTES;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const uint8_t *bgr = rows + y * xwd_word(bytes, XWD_ROW_BYTES) + x * 4;
            *image_at(&image, x, y) = (Pixel){bgr[2], bgr[1], bgr[0], 255};
        }
    }
    free(bytes);
    return image;
}

Rgb desktop_color(int x, int y, int width, int height) {
    Image image = desktop_picture();
    const Rgb color = mean_color(&image, x, y, width, height);
    image_free(&image);
    return color;
}

Image desktop_still_picture(void) {
    Image last = desktop_picture();
    Patience patience = {0};
    for (int alike = 0; alike < STILL_TRIES;) {
        be_patient(&patience, "the picture to stand still");
        Image now = desktop_picture();
        alike = pixels_differing(&last, &now) == 0 ? alike + 1 : 0;
        image_free(&last);
        last = now;
    }
    return last;
}

/* F12 answers with a file, and only once the frame that took the keys has been drawn. */
void desktop_press(const char *keys) {
    for (int frame = 0; frame < 2; frame++) {
        shell("rm -f home/cresset/screenshot-*");
        desktop_do("key %s F12", frame == 0 ? keys : "");
        for (Patience patience = {0};
             !file_is_regular(scratch_path("home/cresset/screenshot-1.png"));)
            be_patient(&patience, "a frame");
    }
}

void desktop_press_each(const char *keys) {
    for (Span rest = span_of(keys); !span_empty(rest);) {
        char *key = span_copy(span_take_word(&rest));
        desktop_press(key);
        free(key);
    }
}

void desktop_go_on_until(const char *name, const char *part) {
    for (Patience patience = {0}; !holds_text(name, part); be_patient(&patience, part))
        desktop_press("Return");
}
