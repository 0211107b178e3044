"""From rendered light to an 8-bit picture: metering, and a tone curve that keeps hues."""

import numpy as np

from mixcount_gen.core.arrays import Array
from mixcount_gen.core.color import incident_light, luminance, to_bytes, to_srgb

_WHITE = 1.12  # what a white subject is exposed to, before the curve's shoulder
_BLOWN_OUT = 1.5  # beyond this the shoulder leaves little detail
_DARK_SUBJECT = 0.08
_MAX_LIFT = 1.3  # for a subject that is dark, or in more shade than its surroundings
_KNEE = 0.6
_FLARE = 0.012  # about a third of the grey veil that a dielectric's reflection lays over its colour
_SRGB_BYTES = to_bytes(to_srgb(np.linspace(0, 1, 1 << 16)))


def meter(radiance: Array, albedo: Array, subject: Array) -> float:
    """Return the gain at which the `subject` pixels show their own colours.

    Light is measured as radiance over albedo, like an incident meter, so black things stay black and white ones white.
    """
    if not subject.any():
        subject = np.ones_like(subject)
    on_subject, all_over = radiance[subject], radiance[::4, ::4]
    gain = _WHITE / max(_incident(on_subject, albedo[subject]), _incident(all_over, albedo[::4, ::4]) / _MAX_LIFT)
    gain *= float(np.clip(_DARK_SUBJECT / max(gain * float(luminance(on_subject).mean()), 1e-6), 1, _MAX_LIFT))
    return min(gain, _BLOWN_OUT / _brightest(on_subject, 0.95), _WHITE / _brightest(all_over, 0.8))


def _brightest(radiance: Array, share: float) -> float:
    return max(float(np.quantile(_across_channels(np.maximum, radiance), share)), 1e-6)


def _incident(radiance: Array, albedo: Array) -> float:
    return max(float(np.quantile(incident_light(radiance, albedo), 0.6)), 1e-6)


def tone_map(light: Array) -> Array:
    """Return exposed light as uint8 sRGB. The channels are compressed together, so bright red stays red."""
    darkest = _across_channels(np.minimum, light)
    light = light - (_FLARE * darkest / (darkest + _FLARE))[..., None]
    peak = np.maximum(_across_channels(np.maximum, light), _KNEE)
    shoulder = _KNEE + (1 - _KNEE) * (peak - _KNEE) / np.sqrt((peak - _KNEE) ** 2 + (1 - _KNEE) ** 2)
    glare = 1 - 1 / (1 + 0.15 * (peak - shoulder))  # real highlights burn out to white
    light *= (shoulder / peak * (1 - glare))[..., None]
    light += (shoulder * glare)[..., None]
    return _SRGB_BYTES[np.rint(light.clip(0, 1) * (len(_SRGB_BYTES) - 1)).astype(np.uint16)]


def _across_channels(pick: np.ufunc, pixels: Array) -> Array:
    """Return the minimum or maximum of the three channels. This is quicker than reducing along so short an axis."""
    return pick(pick(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
