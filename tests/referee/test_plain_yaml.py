from ruamel.yaml import YAML

from tablewright.referee import plain_yaml
from tablewright.referee.generation.templates import TABLES
from tablewright.referee.rulebook import CONTENT


def test_all_content_reads_as_a_general_loader_reads_it():
    """That loader also refuses a key that is given twice."""
    paths = [*CONTENT.glob("*/*.yaml"), *TABLES.glob("*.yaml")]
    assert paths
    for path in paths:
        assert repr(plain_yaml.read(path)) == repr(YAML(typ="safe").load(path)), path
