"""Reads request bodies. A `lang` in any of them picks the language of the answer."""

import json
import re
from collections.abc import Mapping
from typing import IO, Any

from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework import parsers
from rest_framework.exceptions import ParseError
from rest_framework.utils.json import strict_constant

from tcgsite.guards.forms import read_form
from tcgsite.languages.middleware import supported_language

MAX_DEPTH = 20
# This limits the JSON outside its strings, where a parsed value takes thirty times its size.
MAX_STRUCTURE_BYTES = 100_000
STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)

Context = Mapping[str, Any] | None


class JSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Context = None
    ) -> dict[str, Any]:
        data = _read_object(stream.read())
        _activate_language(data)
        return data


class FormParser(parsers.FormParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Context = None
    ) -> Any:
        data = read_form(stream.read(), (parser_context or {}).get("encoding", "utf-8"))
        _activate_language(data)
        return data


class MultiPartParser(parsers.MultiPartParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Context = None
    ) -> Any:
        parsed = super().parse(stream, media_type, parser_context)
        _activate_language(parsed.data)
        return parsed


def _activate_language(data: Mapping[str, Any]) -> None:
    if language := supported_language(data.get("lang")):
        translation.activate(language)


def _read_object(body: bytes) -> dict[str, Any]:
    if len(body) > MAX_STRUCTURE_BYTES and _structure_bytes(body) > MAX_STRUCTURE_BYTES:
        raise ParseError(_("The JSON body has too many values."))
    try:
        data = json.loads(body, parse_constant=strict_constant)
        _check_depth(data, MAX_DEPTH)
    except RecursionError as error:
        raise ParseError(_("The JSON body is nested too deeply.")) from error
    except ValueError as error:
        raise ParseError(_("The body is not valid JSON: %(cause)s") % {"cause": error}) from error
    if not isinstance(data, dict):
        raise ParseError(_("The JSON body must be an object."))
    return data


def _structure_bytes(body: bytes) -> int:
    return len(STRING.sub(b'""', body, count=MAX_STRUCTURE_BYTES))


def _check_depth(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, levels_left - 1)
