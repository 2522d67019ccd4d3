#include "platform/audio.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <SDL.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { VOICES = 20 };

#define FULL_VOLUME_TILES 1.5f
#define SILENT_BEYOND 18.0f

struct Audio {
    ALCdevice *device;
    ALCcontext *context;
    ALuint sounds[AUDIO_MAX_SOUNDS];
    ALuint voices[VOICES], loops[AUDIO_LOOPS];
    int next_voice;
    Point ear;
};

static Audio *start(ALCdevice *device, const ALCint *attributes) {
    ALCcontext *context = device ? alcCreateContext(device, attributes) : NULL;
    if (!context) {
        if (device)
            alcCloseDevice(device);
        return NULL;
    }
    alcMakeContextCurrent(context);
    Audio *audio = memory_zeroed(1, sizeof *audio);
    audio->device = device;
    audio->context = context;
    alGenBuffers(AUDIO_MAX_SOUNDS, audio->sounds);
    alGenSources(VOICES, audio->voices);
    alGenSources(AUDIO_LOOPS, audio->loops);
    return audio;
}

Audio *audio_open(void) {
    /* With no sound card, ALSA prints a page of errors that would bury a level's own. */
    const int real_stderr = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice *device = alcOpenDevice(NULL);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    close(nowhere);
    return start(device, NULL);
}

Audio *audio_open_silent(void) {
    static const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT,
                                        ALC_STEREO_SOFT,
                                        ALC_FORMAT_TYPE_SOFT,
                                        ALC_FLOAT_SOFT,
                                        ALC_FREQUENCY,
                                        AUDIO_RATE,
                                        0};
    return start(alcLoopbackOpenDeviceSOFT(NULL), attributes);
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    alDeleteSources(VOICES, audio->voices);
    alDeleteSources(AUDIO_LOOPS, audio->loops);
    alDeleteBuffers(AUDIO_MAX_SOUNDS, audio->sounds);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(audio->context);
    alcCloseDevice(audio->device);
    free(audio);
}

bool audio_is_lost(Audio *audio) {
    ALCint connected = ALC_TRUE;
    if (audio)
        alcGetIntegerv(audio->device, ALC_CONNECTED, 1, &connected);
    return !connected;
}

void audio_load(Audio *audio, int sound, const char *path, Diag *diag) {
    SDL_AudioSpec format;
    Uint8 *bytes;
    Uint32 size;
    if (!audio)
        return;
    if (!SDL_LoadWAV(path, &format, &bytes, &size)) {
        diag_warning(diag, (Place){.file = path}, "cannot read the sound: %s", SDL_GetError());
        return;
    }
    /* OpenAL places only mono sounds. */
    SDL_AudioStream *mono = SDL_NewAudioStream(format.format, format.channels, format.freq,
                                               AUDIO_S16SYS, 1, format.freq);
    if (mono && SDL_AudioStreamPut(mono, bytes, (int)size) == 0 &&
        SDL_AudioStreamFlush(mono) == 0) {
        const int length = SDL_AudioStreamAvailable(mono);
        void *samples = memory_zeroed((size_t)length, 1);
        SDL_AudioStreamGet(mono, samples, length);
        alBufferData(audio->sounds[sound], AL_FORMAT_MONO16, samples, length, format.freq);
        free(samples);
    } else {
        diag_warning(diag, (Place){.file = path}, "cannot convert the sound: %s", SDL_GetError());
    }
    SDL_FreeAudioStream(mono);
    SDL_FreeWAV(bytes);
}

void audio_listen(Audio *audio, Point at, Point ahead, float volume) {
    if (!audio)
        return;
    audio->ear = at;
    alListener3f(AL_POSITION, at.x, 0, at.y);
    alListenerfv(AL_ORIENTATION, (const ALfloat[]){ahead.x, 0, ahead.y, 0, 1, 0});
    alListenerf(AL_GAIN, volume);
}

static void place(const Audio *audio, ALuint source, Voice voice) {
    const float distance = voice.everywhere ? 0 : point_distance(voice.at, audio->ear);
    /* The player's own sounds go along with the player. */
    const bool on_the_ear = distance < 0.2f;
    alSourcei(source, AL_SOURCE_RELATIVE, on_the_ear);
    alSource3f(source, AL_POSITION, on_the_ear ? 0 : voice.at.x, 0, on_the_ear ? 0 : voice.at.y);
    alSourcef(source, AL_REFERENCE_DISTANCE, FULL_VOLUME_TILES);
    alSourcef(source, AL_GAIN, voice.gain * clamp(2 - 2 * distance / SILENT_BEYOND, 0, 1));
    alSourcef(source, AL_PITCH, voice.pitch > 0 ? voice.pitch : 1);
}

void audio_play(Audio *audio, Voice voice) {
    if (!audio || (!voice.everywhere && point_distance(voice.at, audio->ear) > SILENT_BEYOND))
        return;
    const ALuint source = audio->voices[audio->next_voice];
    audio->next_voice = (audio->next_voice + 1) % VOICES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)audio->sounds[voice.sound]);
    place(audio, source, voice);
    alSourcePlay(source);
}

void audio_loop(Audio *audio, int loop, Voice voice) {
    if (!audio)
        return;
    const ALuint source = audio->loops[loop];
    ALint state, sound;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    alGetSourcei(source, AL_BUFFER, &sound);
    const bool goes_on = state == AL_PLAYING && (ALuint)sound == audio->sounds[voice.sound];
    if (state == AL_PLAYING && (voice.gain <= 0 || !goes_on))
        alSourceStop(source);
    if (voice.gain <= 0)
        return;
    place(audio, source, voice);
    if (!goes_on) {
        alSourcei(source, AL_BUFFER, (ALint)audio->sounds[voice.sound]);
        alSourcei(source, AL_LOOPING, AL_TRUE);
        alSourcePlay(source);
    }
}

void audio_render(Audio *audio, float *samples, int frames) {
    alcRenderSamplesSOFT(audio->device, samples, frames);
}
