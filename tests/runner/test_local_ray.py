import subprocess
import sys

# In a process of its own, since Ray must not be imported before `local_ray` has set it up.
FAILING_START = """
import os
from tablewright.runner import local_ray
os.environ.update(local_ray._ENVIRONMENT)
import ray
def init(**_): raise Exception("timed out during startup")
ray.init = init
try:
    with local_ray.local_ray(1): pass
except local_ray.RunError as error:
    print(error)
"""


def test_a_ray_that_does_not_start_is_reported_in_words():
    printed = subprocess.check_output([sys.executable, "-c", FAILING_START], text=True)
    assert "timed out during startup" in printed
    assert "Repeat the command" in printed
