"""Prompts as the built-in files give them."""

from tablewright.agents.llm.prompt import prompt_for
from tablewright.agents.llm.templates import templates_with

TEMPLATES = templates_with({})


def messages_of(request):
    return prompt_for(request, TEMPLATES).messages


def text_of(request):
    return "\n".join(message["content"] for message in messages_of(request))
