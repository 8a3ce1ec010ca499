"""The published JSON Schemas and plybench's parser agree, as judged by the jsonschema package."""

import json
import math
import shutil
import subprocess
import sys

from support import BUILD, ROOT, PlybenchTest

VALIDATOR = """
import json, sys, jsonschema
schema, documents = json.load(sys.stdin)
jsonschema.Draft202012Validator.check_schema(schema)
print(json.dumps(list(map(jsonschema.Draft202012Validator(schema).is_valid, documents))))
"""
# The keywords that config/schema.c enforces, and those that ask for nothing.
KNOWN_KEYWORDS = {
    *("$ref", "type", "enum", "properties", "required", "additionalProperties", "propertyNames", "items"),
    *("minItems", "minLength", "pattern", "minimum", "maximum", "maxLength"),
    *("$schema", "$defs", "title", "description"),
}
OTHER_VALUES = (None, True, "", "no:such word", -1, 0, 1.5, 2.0, 1e30, [], {})


def subschemas(schema):
    yield schema
    nested = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for child in [*nested, *schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]:
        if isinstance(child, dict):
            yield from subschemas(child)


def changes(value):
    """Yield copies of a value that differ from it in one place."""
    yield from OTHER_VALUES
    if isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in changes(value[0]))
    if isinstance(value, dict):
        yield {**value, "no:such key": next(iter(value.values()), "")}
        for key in value:
            yield {other: value[other] for other in value if other != key}
            yield from ({**value, key: changed} for changed in changes(value[key]))


def fullest(schema, definitions):
    """A document with every key that the schema knows."""
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    kinds = schema.get("type", "string")
    if "enum" in schema:
        return schema["enum"][0]
    if "object" in kinds:
        members = dict(schema.get("properties", {}))
        if isinstance(schema.get("additionalProperties"), dict):
            members["perft"] = schema["additionalProperties"]
        return {key: fullest(member, definitions) for key, member in members.items()}
    if "array" in kinds:
        return [fullest(schema["items"], definitions)] * max(1, schema.get("minItems", 1))
    if "number" in kinds or "integer" in kinds:
        return min(max(2, schema.get("minimum", 2)), schema.get("maximum", math.inf))
    return True if "boolean" in kinds else "build"


class Schemas(PlybenchTest):
    def schema(self, name):
        return json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())

    def validator_verdicts(self, name, documents):
        # Debian's package serves Debian's Python, which need not be the one that runs the tests.
        for python in filter(shutil.which, (sys.executable, "/usr/bin/python3")):
            probe = [python, "-c", "from jsonschema import Draft202012Validator"]
            if subprocess.run(probe, capture_output=True, check=False).returncode == 0:
                data = json.dumps([self.schema(name), documents])
                return json.loads(subprocess.check_output([python, "-c", VALIDATOR], input=data, text=True))
        return self.skipTest("jsonschema 4 is not installed (apt-get install python3-jsonschema)")

    def parser_verdicts(self, name, documents):
        lines = "".join(json.dumps(document) + "\n" for document in documents)
        command = [BUILD / "sanitized/tests/tools/parse_config", name]
        return subprocess.check_output(command, input=lines, text=True, env=self.env).splitlines()

    def check_agreement(self, name, shipped):
        schema = self.schema(name)
        shipped = [json.loads(file.read_text()) for file in ROOT.glob(shipped)]
        self.assertGreater(len(shipped), 1)
        whole = fullest(schema, schema["$defs"])
        least = {key: whole[key] for key in schema.get("required", [])}
        documents = [*shipped, whole, *OTHER_VALUES, {**least, "no such key": ""}]
        documents += [{**least, key: changed} for key in whole for changed in changes(whole[key])]
        valid = self.validator_verdicts(name, documents)
        self.assertEqual(valid[: len(shipped) + 1], [True] * (len(shipped) + 1))
        self.assertGreater(min(valid.count(True), valid.count(False)), 50)
        for document, is_valid, said in zip(
            documents, valid, self.parser_verdicts(name, documents), strict=True
        ):
            self.assertEqual(said == "accepted", is_valid, f"{said}: {json.dumps(document)}")

    def test_manifests(self):
        self.check_agreement("port", "langs/*/port.json")

    def test_scenarios(self):
        self.check_agreement("scenario", "scenarios/*.json")

    def test_the_published_schemas_are_those_that_the_parser_reads(self):
        for name in ("port", "program", "scenario"):
            written = subprocess.check_output([BUILD / "manual/write", f"{name}-schema"])
            self.assertEqual(self.schema(name), json.loads(written), "run make schemas")

    def test_the_schemas_ask_for_nothing_that_the_parser_ignores(self):
        for name in ("port", "program", "scenario"):
            for schema in subschemas(self.schema(name)):
                self.assertLessEqual(set(schema), KNOWN_KEYWORDS)
                self.assertLessEqual(schema.get("minLength", 1), 1)
                if "$ref" in schema:
                    self.assertLessEqual(set(schema), {"$ref", "description"})

    def test_names_are_measured_in_characters(self):
        documents = [{"name": letter * length} for letter in "aé棋" for length in (100, 101)]
        accepted = [said == "accepted" for said in self.parser_verdicts("port", documents)]
        self.assertEqual(accepted, self.validator_verdicts("port", documents))
