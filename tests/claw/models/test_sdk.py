import sys

from tests.driving import sh
from tests.scripted import says

USING = """
import sys
from claw.models.sdk import import_sdk
import_sdk()
print("openai.types.responses.response" in sys.modules)

import openai
from openai.types import Batch
from openai.types.responses import Response
reply = openai.OpenAI(base_url=sys.argv[1], api_key="k").chat.completions.create(model="m", messages=[])
print(reply.choices[0].message.content, openai.types.responses.Response is Response, hasattr(openai.types, "Nonesuch"))
"""


def test_the_sdks_models_are_left_out_until_other_code_uses_them(serve):
    server = serve(lambda request: says("Hello"))
    assert sh(sys.executable, "-P", "-c", USING, server.url).split() == ["False", "Hello", "True", "False"]
