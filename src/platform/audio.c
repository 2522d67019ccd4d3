#include "platform/audio.h"

#include "base/random.h"
#include "platform/audio_device.h"
#include "platform/track.h"

#include <AL/al.h>
#include <stdlib.h>

enum { VOICES = 32, HIGHEST_EFFECT_RATE = 48000 };

#define FULL_VOLUME_TILES 1.5f
#define SILENT_BEYOND 18.0f

struct Audio {
    ALCdevice *device;
    ALCcontext *context;
    ALuint sounds[AUDIO_MAX_SOUNDS];
    ALuint heard_as[AUDIO_MAX_SOUNDS]; /* A sound's own buffer, or the one that it shares. */
    ALuint voices[VOICES], loops[AUDIO_LOOPS];
    Track *tracks[AUDIO_TRACKS];
    Acoustics acoustics;
    int next_voice, last_take;
    Point ear;
};

Audio *audio_start(ALCdevice *device, const ALCint *attributes) {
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
    audio->acoustics = acoustics_open();
    alGenBuffers(AUDIO_MAX_SOUNDS, audio->sounds);
    alGenSources(VOICES, audio->voices);
    alGenSources(AUDIO_LOOPS, audio->loops);
    for (int i = 0; i < AUDIO_TRACKS; i++)
        audio->tracks[i] = track_create();
    return audio;
}

ALCdevice *audio_device(const Audio *audio) {
    return audio->device;
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    for (int i = 0; i < AUDIO_TRACKS; i++)
        track_destroy(audio->tracks[i]);
    alDeleteSources(VOICES, audio->voices);
    alDeleteSources(AUDIO_LOOPS, audio->loops);
    alDeleteBuffers(AUDIO_MAX_SOUNDS, audio->sounds);
    acoustics_close(&audio->acoustics);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(audio->context);
    alcCloseDevice(audio->device);
    free(audio);
}

/* OpenAL will not refill a buffer that any source holds. */
static void release(const ALuint *sources, int count, ALuint buffer) {
    for (int i = 0; i < count; i++) {
        ALint held;
        alGetSourcei(sources[i], AL_BUFFER, &held);
        if ((ALuint)held == buffer) {
            alSourceStop(sources[i]);
            alSourcei(sources[i], AL_BUFFER, 0);
        }
    }
}

/* Averages neighbouring samples into one: the channels, because OpenAL places only mono sounds,
 * and the frames of a rate so high that it would only waste memory. */
static void fill(ALuint buffer, int16_t *samples, SoundShape shape) {
    const int step = (shape.rate - 1) / HIGHEST_EFFECT_RATE + 1, group = step * shape.channels;
    const int count = (int)shape.frames / step;
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int j = 0; j < group; j++)
            sum += samples[i * group + j];
        samples[i] = (int16_t)(sum / group);
    }
    alBufferData(buffer, AL_FORMAT_MONO16, samples, count * (int)sizeof *samples,
                 shape.rate / step);
}

bool audio_load(Audio *audio, int sound, const char *path, Diag *diag) {
    SoundFile *file = sound_file_open(path, USE_EFFECT, diag);
    if (!file)
        return false;
    SoundShape shape = sound_file_shape(file);
    int16_t *samples = memory_zeroed((size_t)(shape.frames * shape.channels), sizeof *samples);
    shape.frames = sound_file_read(file, samples, (int)shape.frames, diag);
    if (audio && shape.frames >= 0) {
        release(audio->voices, VOICES, audio->sounds[sound]);
        release(audio->loops, AUDIO_LOOPS, audio->sounds[sound]);
        fill(audio->sounds[sound], samples, shape);
        audio_share(audio, sound, sound);
    }
    free(samples);
    sound_file_close(file);
    return shape.frames >= 0;
}

void audio_share(Audio *audio, int sound, int other) {
    if (audio)
        audio->heard_as[sound] = audio->sounds[other];
}

bool audio_load_track(Audio *audio, int track, const char *path, Diag *diag) {
    SoundFile *file = path ? sound_file_open(path, USE_MUSIC, diag) : NULL;
    if (path && !file)
        return false;
    if (audio)
        track_set(audio->tracks[track], file);
    else
        sound_file_close(file);
    return true;
}

void audio_listen(Audio *audio, Point at, Point ahead, float volume) {
    if (!audio)
        return;
    audio->ear = at;
    alListener3f(AL_POSITION, at.x, 0, at.y);
    alListenerfv(AL_ORIENTATION, (const ALfloat[]){ahead.x, 0, ahead.y, 0, 1, 0});
    alListenerf(AL_GAIN, volume);
}

void audio_set_reverb(Audio *audio, Reverb reverb) {
    if (audio)
        acoustics_set_reverb(&audio->acoustics, reverb);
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
    acoustics_route(&audio->acoustics, source, !voice.everywhere, voice.muffled);
}

void audio_play(Audio *audio, Voice voice) {
    if (!audio || (!voice.everywhere && point_distance(voice.at, audio->ear) > SILENT_BEYOND))
        return;
    if (voice.takes > 1) {
        const int skip = (int)(hash_tile(audio->next_voice, 0) % (uint32_t)(voice.takes - 1));
        audio->last_take = (audio->last_take + 1 + skip) % voice.takes;
        voice.sound += audio->last_take;
    }
    const ALuint source = audio->voices[audio->next_voice];
    audio->next_voice = (audio->next_voice + 1) % VOICES;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)audio->heard_as[voice.sound]);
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
    const bool goes_on = state == AL_PLAYING && (ALuint)sound == audio->heard_as[voice.sound];
    if (state == AL_PLAYING && (voice.gain <= 0 || !goes_on))
        alSourceStop(source);
    if (voice.gain <= 0)
        return;
    place(audio, source, voice);
    if (!goes_on) {
        alSourcei(source, AL_BUFFER, (ALint)audio->heard_as[voice.sound]);
        alSourcei(source, AL_LOOPING, AL_TRUE);
        alSourcePlay(source);
    }
}

void audio_run_track(Audio *audio, int track, float gain, float seconds, Diag *diag) {
    if (audio)
        track_run(audio->tracks[track], gain, seconds, diag);
}

void audio_run_score(Audio *audio, int track, const Score *score, bool danger, float gain,
                     float seconds) {
    if (!audio)
        return;
    band_set_danger(track_band(audio->tracks[track], score), danger);
    track_run(audio->tracks[track], gain, seconds, NULL);
}
