#include "platform/acoustics.h"

#include "base/maths.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/efx.h>

#define TREBLE_THROUGH_WALLS 0.06f

Acoustics acoustics_open(void) {
    Acoustics acoustics = {0};
    if (!alcIsExtensionPresent(alcGetContextsDevice(alcGetCurrentContext()), "ALC_EXT_EFX"))
        return acoustics;
    alGenFilters(1, &acoustics.filter);
    alFilteri(acoustics.filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(acoustics.filter, AL_LOWPASS_GAINHF, TREBLE_THROUGH_WALLS);
    alGenAuxiliaryEffectSlots(1, &acoustics.slot);
    alGenEffects(1, &acoustics.effect);
    /* If reverb has been switched off this fails, and the effect stays one that does nothing. */
    alEffecti(acoustics.effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(acoustics.effect, AL_REVERB_DECAY_HFRATIO, 0.6f);
    alEffectf(acoustics.effect, AL_REVERB_GAINHF, 0.6f);
    alEffectf(acoustics.effect, AL_REVERB_REFLECTIONS_GAIN, 0.3f);
    alEffectf(acoustics.effect, AL_REVERB_LATE_REVERB_DELAY, 0.025f);
    return acoustics;
}

void acoustics_close(Acoustics *acoustics) {
    if (!acoustics->slot)
        return;
    alDeleteAuxiliaryEffectSlots(1, &acoustics->slot);
    alDeleteEffects(1, &acoustics->effect);
    alDeleteFilters(1, &acoustics->filter);
}

void acoustics_set_reverb(Acoustics *acoustics, Reverb reverb) {
    /* OpenAL works out all its delays again, which is not worth it for less than this. */
    const bool same = fabsf(reverb.seconds - acoustics->reverb.seconds) < 0.03f &&
                      fabsf(reverb.gain - acoustics->reverb.gain) < 0.003f;
    if (!acoustics->slot || same)
        return;
    acoustics->reverb = reverb;
    alEffectf(acoustics->effect, AL_REVERB_DECAY_TIME,
              clamp(reverb.seconds, AL_REVERB_MIN_DECAY_TIME, AL_REVERB_MAX_DECAY_TIME));
    alEffectf(acoustics->effect, AL_REVERB_GAIN, reverb.gain);
    alAuxiliaryEffectSloti(acoustics->slot, AL_EFFECTSLOT_EFFECT, (ALint)acoustics->effect);
}

void acoustics_route(const Acoustics *acoustics, unsigned source, bool echoes, bool muffled) {
    if (!acoustics->slot)
        return;
    const ALint filter = muffled ? (ALint)acoustics->filter : AL_FILTER_NULL;
    alSourcei(source, AL_DIRECT_FILTER, filter);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER,
               echoes ? (ALint)acoustics->slot : AL_EFFECTSLOT_NULL, 0, filter);
}
