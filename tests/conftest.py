import os

from hypothesis import HealthCheck, settings

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("quick", seeded, max_examples=12)
settings.register_profile("ci", seeded, max_examples=100)
settings.register_profile("thorough", seeded, derandomize=False, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# Or else each of the many subprocesses would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(config, items):
    if settings().max_examples < 100:
        large = [item for item in items if item.get_closest_marker("volume")]
        config.hook.pytest_deselected(items=large)
        items[:] = [item for item in items if item not in large]
