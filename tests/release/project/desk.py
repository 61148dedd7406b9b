"""Two own arms. Between them they use each attribute of a pack, and each kind of request."""

import json
import os

import httpx
import requests
from anthropic import AsyncAnthropic
from openai import OpenAI

ORIGIN = os.environ.get("DESK_ORIGIN", "http://model.invalid")
MULTIPART = (
    "--fixed\r\n"
    'Content-Disposition: form-data; name="purpose"\r\n\r\nreading\r\n'
    "--fixed\r\n"
    'Content-Disposition: form-data; name="file"; filename="pack.txt"\r\n'
    "Content-Type: text/plain\r\n\r\n{}\r\n"
    "--fixed--\r\n"
)

client = OpenAI(base_url=f"{ORIGIN}/v1", api_key="unused")


def question(pack):
    provisions = [
        f"{kind} {provision.id} {provision.text[:30]}"
        for kind in ("DISTRIBUTIVE", "ADMINISTRATIVE", "PURPOSE")
        for provision in pack.in_force(kind)
    ]
    asked = f"{pack.request}: {pack.source} for {pack.category}, by {pack.requester_class}"
    return "\n".join([asked, *provisions, f"{len(pack.text)} characters: {pack.text[:26]}"])


def read(pack):
    name = pack.request
    looked_up = [
        httpx.post(f"{ORIGIN}/search", json={"query": name, "top": 2, "note": "caf\u00e9"}),
        httpx.get(f"{ORIGIN}/notes", params={"request": name, "api-version": "1"}),
        requests.post(f"{ORIGIN}/rank", json={"request": name, "api_key": "placeholder"}),
        requests.post(f"{ORIGIN}/form", data={"request": name, "source": pack.source}),
        requests.get(f"{ORIGIN}/lookup", params={"q": f"{name} & more", "key": "placeholder"}),
        requests.post(
            f"{ORIGIN}/files",
            data=MULTIPART.format(name).encode(),
            headers={"content-type": "multipart/form-data; boundary=fixed"},
        ),
        httpx.post(
            f"{ORIGIN}/upload",
            files={"file": ("pack.txt", name.encode())},
            headers={"content-type": "multipart/form-data; boundary=fixed"},
        ),
        requests.post(f"{ORIGIN}/plain", data=name),
    ]
    paths = [reply.json()["path"] for reply in looked_up]
    assert paths == "/search /notes /rank /form /lookup /files /upload /plain".split()

    asked = {"model": "desk-9", "max_tokens": 300}
    messages = [{"role": "user", "content": f"Hello {name}"}]
    stream = client.chat.completions.create(messages=messages, stream=True, **asked)
    greeting = "".join(chunk.choices[0].delta.content or "" for chunk in stream)
    assert greeting == "Hello from the stand-in."

    messages = [{"role": "user", "content": question(pack)}]
    return client.chat.completions.create(messages=messages, **asked).choices[0].message.content


async def read_async(pack):
    async with AsyncAnthropic(base_url=ORIGIN, api_key="unused") as anthropic:
        messages = [{"role": "user", "content": question(pack)}]
        reply = await anthropic.messages.create(model="desk-9", max_tokens=300, messages=messages)
    return json.loads(reply.content[0].text)
