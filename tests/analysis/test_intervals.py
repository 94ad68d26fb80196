import pytest
from pytest import approx

from fce_cli.analysis.intervals import (
    Sums,
    mean_difference,
    mean_interval,
    rate_difference,
    rate_interval,
    t_critical,
)


def sums(*values):
    return Sums(len(values), sum(values), sum(value * value for value in values))


# The worked examples of R. G. Newcombe's two papers in Statistics in Medicine 17 (1998), on
# intervals for a single proportion and for the difference between two.
@pytest.mark.parametrize(
    ("count", "n", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_wilson(count, n, low, high):
    assert rate_interval(Sums(n, count))[1:] == approx((low, high), abs=5e-5)


@pytest.mark.parametrize(
    ("after", "before", "low", "high"),
    [
        ((70, 56), (80, 48), 0.0524, 0.3339),
        ((10, 9), (10, 3), 0.1705, 0.8090),
        ((10, 0), (20, 0), -0.1611, 0.2775),
    ],
)
def test_newcombe(after, before, low, high):
    assert rate_difference(Sums(*before), Sums(*after))[1:] == approx((low, high), abs=5e-5)


@pytest.mark.parametrize(
    ("level", "freedom", "t"),
    [
        *((0.95, 1, 12.706), (0.95, 2, 4.303), (0.95, 9, 2.262), (0.95, 30, 2.042)),
        *((0.95, 120, 1.980), (0.95, 1000, 1.962), (0.999, 10, 4.587), (0.999, 1000, 3.300)),
    ],
)
def test_t_matches_the_printed_tables(level, freedom, t):
    assert t_critical(level, freedom) == approx(t, abs=5e-4)


# Student's sleep data (Biometrika 6, 1908), with the intervals that R's t.test gives for them.
FIRST_DRUG = sums(0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0)
SECOND_DRUG = sums(1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4)


def test_a_mean():
    gains = sums(1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4)
    assert mean_interval(gains) == approx((1.58, 0.7001, 2.4599), abs=5e-5)
    assert mean_interval(sums(3)) == (3, None, None)


def test_welch():
    # Rounding 17.8 degrees of freedom down widens the interval by 0.006.
    assert mean_difference(FIRST_DRUG, SECOND_DRUG) == approx((1.58, -0.2055, 3.3655), abs=0.007)
