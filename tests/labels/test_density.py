import numpy as np
import pytest
from scipy import ndimage

from mixcount_gen import BadInput, density_map
from mixcount_gen.labels.density import class_densities


@pytest.mark.parametrize("sigma", [0, 0.2, 8, 300, "adaptive"])
@pytest.mark.parametrize("size", [None, (7, 5), (1, 1), (400, 333)])
def test_a_map_sums_to_the_count_with_points_at_the_border_and_on_one_pixel(sigma, size):
    rng = np.random.default_rng(0)
    for count in (0, 1, 2, 300):
        points = np.concatenate(
            [[[0.5, 0.5], [127.5, 95.5], [0.5, 0.5], [128, 0]], rng.uniform(0, (128, 96), (count, 2))]
        )[:count]
        density = density_map(points, (128, 96), sigma, size)
        assert (density.shape[::-1], density.dtype) == (size or (128, 96), np.float32)
        assert density.min() >= 0
        assert density.sum(dtype=float) == pytest.approx(count, abs=1e-4)


def test_a_bell_is_centred_on_its_point_and_as_wide_as_asked():
    impulse = np.zeros((96, 128))
    impulse[40, 70] = 1
    assert density_map([(70.5, 40.5)], (128, 96), 5) == pytest.approx(ndimage.gaussian_filter(impulse, 5), abs=3e-5)
    assert ndimage.center_of_mass(density_map([(70, 40)], (128, 96), 5, (64, 24))) == pytest.approx(
        (9.5, 34.5), abs=0.01
    )


def test_adaptive_bells_are_narrower_in_a_crowd():
    crowd = np.array([(0, 0), (10, 0), (0, 10), (10, 10)])
    density = density_map([*(crowd + 50), *(crowd * 6 + 300)], (512, 512), "adaptive")
    assert density[50, 50] == pytest.approx(36 * density[300, 300], rel=0.1)


def test_each_class_has_its_own_density_and_foreground():
    densities, masks = class_densities([[(20, 20), (90, 60)], [], [(50, 50)]], (128, 96), 4)
    assert densities.sum(axis=(1, 2)) == pytest.approx([2, 0, 1])
    assert masks.sum(axis=(1, 2)) == pytest.approx(np.array([2, 0, 1]) * np.pi * 8**2, rel=0.05)
    assert (densities * masks).sum() == pytest.approx(3 * (1 - np.exp(-2)), rel=0.03)


def test_a_sample_gives_densities_for_classes_and_queries(tiny):
    sample = tiny[0]
    assert sample.density().sum() == pytest.approx(sample.count)
    assert sample.class_densities(size=(16, 12))[0].sum(axis=(1, 2)) == pytest.approx(list(sample.counts.values()))
    assert all(
        sample.density(query, "adaptive").sum() == pytest.approx(query.count) for query in sample.annotation.queries
    )
    with pytest.raises(BadInput, match="sigma"):
        sample.density(sigma=-1)
