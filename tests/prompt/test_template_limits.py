import json
import tracemalloc

import pytest
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tests.prompt.test_rendering import sentencepiece
from tiltyard.errors import InvalidInput, parse
from tiltyard.prompt import template_limits
from tiltyard.prompt.chat_template import ChatTemplateRenderer
from tiltyard.prompt.conversation import Conversation, Turn
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.sandbox import Sandbox, metered

ECHO = "{% for m in messages %}{{ m.content }}{% endfor %}"
BIG = "{% set big = 'x' * 100000 %}"


def again(step, start="'xx'"):
    return "{% set n = namespace(v=" + start + ") %}{% for _ in range(999) %}{% set n.v = " + step + " %}{% endfor %}"


SLOW = [
    "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
    "{% set r = range(99999) %}{% for a in r %}{% for b in r if false %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{% set a = m(n - 1) %}{% set b = m(n - 1) %}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% set r = range(15000) | list %}{{ r | select('in', r) | list }}",
    "{{ ('a' * 99999) | map(attribute='0.' * 9999 ~ '0') | list }}",
]
LARGE = [
    "{{ 'x' * 10**9 }}",
    "{{ 10**9 * [1] }}",
    "{{ 9**(9**9) }}",
    again("n.v * n.v", "3"),
    again("n.v + n.v"),
    again("n.v ~ n.v"),
    again("[n.v, n.v]"),
    again("(n.v,)"),
    again("{'a': n.v, 'b': n.v}"),
    again("dict(a=n.v, b=n.v)"),
    again("n.v | tojson"),
    "{% macro m(v) %}{{ m(1, varargs, varargs) }}{% endmacro %}{{ m(1) }}",
    BIG + "{% for _ in range(99999) %}{{ big }}{% endfor %}",
    BIG + "{% set all %}{% for _ in range(99999) %}{{ big }}{% endfor %}{% endset %}",
    BIG + "{{ big" + " ~ big" * 600 + " }}",
    BIG + "{{ big.replace('x', big) }}",
    BIG + "{{ big | replace(old='', new=big) }}",
    BIG + "{{ [big] | map('replace', 'x', big) | list }}",
    BIG + "{{ big | join(big) }}",
    BIG + "{{ big.join(big) }}",
    BIG + "{{ (big | safe).replace('x', big) }}",
    BIG + "{{ big[:999] | map(attribute='no', default=big) | sort }}",
    BIG + "{{ [(big | safe).upper] * 9999 }}",
    BIG + "{{ big.strip(big) }}",
    BIG + "{{ ('{0}' * 9999).format(big) }}",
    BIG + "{{ ('%(a)s' * 9999) % {'a': big} }}",
    BIG + "{{ [[1] * 9999] | tojson(indent=big) }}",
    "{{ [1] | tojson(indent=10**9) }}",
    "{{ 'a\nb' | indent(10**9) }}",
    "{{ '%999999999s' % 1 }}",
    "{{ '%*s' | format(10**9, 1) }}",
    "{{ '{:>999999999}'.format(1) }}",
    "{{ '{:>{}}'.format(1, 10**9) }}",
    "{{ 'x'.center(10**9) }}",
    "{{ (1).to_bytes(10**9, 'big') }}",
    "x" * 100_000,
]
ABSENT = [
    "{{ 'x' | center(10**9) }}",
    "{{ 1 | round(10**9, 'ceil') }}",
    "{{ [1] | batch(10**9, 1) | list }}",
    "{{ lipsum(10**9) }}",
    "{{ '%999999999s' is odd }}",
    "{{ range(10**9) }}",
    "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "{% for a in b %}" * 30 + "{% endfor %}" * 30,
]


def refusal(source):
    with pytest.raises(InvalidInput) as caught:
        ChatTemplateRenderer(ECHO + source, sentencepiece())
    assert caught.value.problem.code == "chat_template_unusable"
    return caught.value.problem.message


@pytest.mark.parametrize("source", SLOW, ids=range(len(SLOW)))
def test_a_template_that_runs_on_is_refused_with_the_limit(source, monkeypatch):
    monkeypatch.setattr(template_limits, "_SECONDS", 0.1)
    assert "longer than the limit of 0.1 s" in refusal(source)


@pytest.mark.parametrize("source", LARGE + ABSENT, ids=range(len(LARGE + ABSENT)))
def test_a_template_that_grows_is_refused_before_it_takes_the_memory(source, monkeypatch):
    monkeypatch.setattr(template_limits, "_SECONDS", 600)
    tracemalloc.start()
    try:
        assert "limit" in refusal(source) or source in ABSENT
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()


def test_a_namespace_does_not_print_what_was_put_in_it_later():
    source = "{% set n = namespace() %}{% set many = [n] * 999 %}{% set n.v = 'x' * 99999 %}{{ many }}"
    with metered([]):
        assert len(Sandbox().load(source).render()) < 20_000


def test_a_templates_error_does_not_quote_a_chat():
    source = ECHO + "{% if 'm-' not in messages[-1].content %}{{ raise_exception(messages[-1].content) }}{% endif %}"
    with pytest.raises(InvalidInput, match="raised TemplateError") as caught:
        ChatTemplateRenderer(source, sentencepiece()).render(Conversation().then("user", "private"))
    assert "private" not in str(caught.value)


def test_an_ordinary_template_renders_as_in_jinjas_own_sandbox_however_long_the_chat():
    source = """{%- macro quoted(text) %}{{ '"%s"' % text | trim }}{% endmacro %}
        {%- set n = namespace(seen=[], last=-1) %}
        {%- for m in messages[::-1] if m.role != 'tool' %}{% set n.last = messages | length - loop.index %}{% endfor %}
        {%- for m in messages %}{% set n.seen = n.seen + [m] %}{% set role, text = m['role'], m.content %}
        {{- '<{}>'.format(role.title()) ~ quoted(text.split('</think>')[-1].lstrip('\\n')) + loop.cycle('a', 'b') }}
        {%- if loop.index0 is even and role in ('user',) %}{{ m | tojson | replace(':', '=') }}{% endif %}
        {%- if loop.last %}{% break %}{% endif %}{% endfor %}
        {{ n.seen | selectattr('role', 'equalto', 'user') | map(attribute='content') | join(', ') | indent(2) }}
        {{ '=' * 20 }}{{ n.last }}{{ nothing | default('none') }}{{ ' '.join(messages[0].keys()) }}"""
    turns = (Turn(sender=("user", "bot")[n % 2], message=f"Message {n}. " * 5) for n in range(2000))
    messages = Conversation().with_history(*turns).messages()
    plain = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
    plain.filters["tojson"] = json.dumps
    with metered(messages):
        assert Sandbox().load(source).render(messages=messages) == plain.from_string(source).render(messages=messages)


def test_a_formatter_may_not_multiply_a_message():
    parse(Formatter, {"user_template": "{message}" * 4})
    with pytest.raises(InvalidInput, match="2000 times, and the limit is 4"):
        parse(Formatter, {"user_template": "{message}" * 2000})
