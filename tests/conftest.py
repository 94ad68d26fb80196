from hypothesis import HealthCheck, settings

# Seeded, so that a failure can be repeated. For a longer search, run
# pytest --hypothesis-profile thorough
common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **common)
settings.register_profile("thorough", derandomize=False, max_examples=1500, **common)
settings.load_profile("quick")
