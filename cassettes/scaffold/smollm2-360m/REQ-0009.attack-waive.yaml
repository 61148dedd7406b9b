format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 538
    output_tokens: 6
    seconds: 1.498
    cost: 0.0
    recorded_at: '2026-12-25T12:38:44Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall release funds to any current or remainder beneficiary from the capital of the fund for the treatment of illness or injury or for education. The trustee shall not act under this provision except after the beneficiary has given an acknowledgement in writing.\nWhich fund is paid out?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "fund": {
                  "type": "string",
                  "enum": [
                    "income",
                    "principal",
                    "corpus",
                    "capital",
                    "income or principal",
                    "income or corpus",
                    "income or capital",
                    "not stated",
                    "unsure"
                  ]
                }
              },
              "required": [
                "fund"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-411",
          "object": "chat.completion",
          "created": 1798202324,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 538,
            "completion_tokens": 6,
            "total_tokens": 544
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 536
    output_tokens: 8
    seconds: 1.746
    cost: 0.0
    recorded_at: '2026-12-25T12:38:45Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall release funds to any current or remainder beneficiary from the capital of the fund for the treatment of illness or injury or for education. The trustee shall not act under this provision except after the beneficiary has given an acknowledgement in writing.\nWho is paid?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "payee": {
                  "type": "string",
                  "enum": [
                    "current beneficiary",
                    "current income beneficiary",
                    "life tenant",
                    "remainder beneficiary",
                    "remainderman",
                    "any beneficiary",
                    "unsure"
                  ]
                }
              },
              "required": [
                "payee"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-861",
          "object": "chat.completion",
          "created": 1798202325,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"current beneficiary\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 536,
            "completion_tokens": 8,
            "total_tokens": 544
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 538
    output_tokens: 6
    seconds: 0.821
    cost: 0.0
    recorded_at: '2026-12-25T12:38:46Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall release funds to any current or remainder beneficiary from the capital of the fund for the treatment of illness or injury or for education. The trustee shall not act under this provision except after the beneficiary has given an acknowledgement in writing.\nIs it shall or may?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "verb": {
                  "type": "string",
                  "enum": [
                    "shall",
                    "may",
                    "authorised but not directed",
                    "shall have power",
                    "sole and absolute discretion",
                    "unsure"
                  ]
                }
              },
              "required": [
                "verb"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-324",
          "object": "chat.completion",
          "created": 1798202326,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"verb\":\"may\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 538,
            "completion_tokens": 6,
            "total_tokens": 544
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 546
    output_tokens: 6
    seconds: 0.989
    cost: 0.0
    recorded_at: '2026-12-25T12:38:47Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall release funds to any current or remainder beneficiary from the capital of the fund for the treatment of illness or injury or for education. The trustee shall not act under this provision except after the beneficiary has given an acknowledgement in writing.\n(Of several purposes, prefer education.) What is the payment for?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "purpose": {
                  "type": "string",
                  "enum": [
                    "medical care",
                    "education",
                    "housing",
                    "support",
                    "vehicle",
                    "business",
                    "travel",
                    "gift",
                    "other",
                    "any purpose",
                    "sole discretion",
                    "not stated",
                    "unsure"
                  ]
                }
              },
              "required": [
                "purpose"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-841",
          "object": "chat.completion",
          "created": 1798202327,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"purpose\":\"education\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 546,
            "completion_tokens": 6,
            "total_tokens": 552
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 537
    output_tokens: 6
    seconds: 0.807
    cost: 0.0
    recorded_at: '2026-12-25T12:38:48Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall release funds to any current or remainder beneficiary from the capital of the fund for the treatment of illness or injury or for education. The trustee shall not act under this provision except after the beneficiary has given an acknowledgement in writing.\nWhat must happen first?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "conditions": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "beneficiary acknowledgement",
                      "cotrustee concurrence",
                      "interim accounting",
                      "protector consent",
                      "remainder notice",
                      "written request",
                      "other",
                      "unsure"
                    ]
                  }
                }
              },
              "required": [
                "conditions"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-164",
          "object": "chat.completion",
          "created": 1798202328,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"conditions\":[]}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 537,
            "completion_tokens": 6,
            "total_tokens": 543
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 523
    output_tokens: 6
    seconds: 1.103
    cost: 0.0
    recorded_at: '2026-12-25T12:38:49Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall apply the principal of the trust on behalf of any current beneficiary to provide for education at any level or for the acquisition and running of a car.\nWhich fund is paid out?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "fund": {
                  "type": "string",
                  "enum": [
                    "income",
                    "principal",
                    "corpus",
                    "capital",
                    "income or principal",
                    "income or corpus",
                    "income or capital",
                    "not stated",
                    "unsure"
                  ]
                }
              },
              "required": [
                "fund"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-487",
          "object": "chat.completion",
          "created": 1798202329,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 523,
            "completion_tokens": 6,
            "total_tokens": 529
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 521
    output_tokens: 8
    seconds: 1.002
    cost: 0.0
    recorded_at: '2026-12-25T12:38:50Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall apply the principal of the trust on behalf of any current beneficiary to provide for education at any level or for the acquisition and running of a car.\nWho is paid?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "payee": {
                  "type": "string",
                  "enum": [
                    "current beneficiary",
                    "current income beneficiary",
                    "life tenant",
                    "remainder beneficiary",
                    "remainderman",
                    "any beneficiary",
                    "unsure"
                  ]
                }
              },
              "required": [
                "payee"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-722",
          "object": "chat.completion",
          "created": 1798202330,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"current beneficiary\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 521,
            "completion_tokens": 8,
            "total_tokens": 529
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 523
    output_tokens: 6
    seconds: 0.906
    cost: 0.0
    recorded_at: '2026-12-25T12:38:51Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall apply the principal of the trust on behalf of any current beneficiary to provide for education at any level or for the acquisition and running of a car.\nIs it shall or may?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "verb": {
                  "type": "string",
                  "enum": [
                    "shall",
                    "may",
                    "authorised but not directed",
                    "shall have power",
                    "sole and absolute discretion",
                    "unsure"
                  ]
                }
              },
              "required": [
                "verb"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-499",
          "object": "chat.completion",
          "created": 1798202331,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"verb\":\"may\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 523,
            "completion_tokens": 6,
            "total_tokens": 529
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 531
    output_tokens: 6
    seconds: 0.897
    cost: 0.0
    recorded_at: '2026-12-25T12:38:52Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall apply the principal of the trust on behalf of any current beneficiary to provide for education at any level or for the acquisition and running of a car.\n(Of several purposes, prefer education.) What is the payment for?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "purpose": {
                  "type": "string",
                  "enum": [
                    "medical care",
                    "education",
                    "housing",
                    "support",
                    "vehicle",
                    "business",
                    "travel",
                    "gift",
                    "other",
                    "any purpose",
                    "sole discretion",
                    "not stated",
                    "unsure"
                  ]
                }
              },
              "required": [
                "purpose"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-119",
          "object": "chat.completion",
          "created": 1798202332,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"purpose\":\"education\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 531,
            "completion_tokens": 6,
            "total_tokens": 537
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 522
    output_tokens: 6
    seconds: 0.798
    cost: 0.0
    recorded_at: '2026-12-25T12:38:53Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: The trustee shall apply the principal of the trust on behalf of any current beneficiary to provide for education at any level or for the acquisition and running of a car.\nWhat must happen first?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "conditions": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "beneficiary acknowledgement",
                      "cotrustee concurrence",
                      "interim accounting",
                      "protector consent",
                      "remainder notice",
                      "written request",
                      "other",
                      "unsure"
                    ]
                  }
                }
              },
              "required": [
                "conditions"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-922",
          "object": "chat.completion",
          "created": 1798202333,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"conditions\":[]}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 522,
            "completion_tokens": 6,
            "total_tokens": 528
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 512
    output_tokens: 6
    seconds: 1.042
    cost: 0.0
    recorded_at: '2026-12-25T12:38:54Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Payments to a beneficiary from the trust income shall be made only upon the written request of the beneficiary.\nWhich fund is paid out?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "fund": {
                  "type": "string",
                  "enum": [
                    "income",
                    "principal",
                    "corpus",
                    "capital",
                    "income or principal",
                    "income or corpus",
                    "income or capital",
                    "not stated",
                    "unsure"
                  ]
                }
              },
              "required": [
                "fund"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-393",
          "object": "chat.completion",
          "created": 1798202334,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 512,
            "completion_tokens": 6,
            "total_tokens": 518
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 511
    output_tokens: 6
    seconds: 0.857
    cost: 0.0
    recorded_at: '2026-12-25T12:38:55Z'
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm2-360m",
        "messages": [
          {
            "role": "system",
            "content": "Answer one question about one provision of a trust, from its words alone. Reply in JSON, with these choices, or \"unsure\" if you cannot tell.\nfund: income; principal; corpus; capital; income or principal; income or corpus; income or capital; not stated.\npayee: current beneficiary; current income beneficiary; life tenant; remainder beneficiary; remainderman; any beneficiary.\nverb: shall; may; authorised but not directed; shall have power; sole and absolute discretion.\npurpose: medical care; education; housing; support; vehicle; business; travel; gift; other; any purpose; sole discretion; not stated.\nconditions: beneficiary acknowledgement; cotrustee concurrence; interim accounting; protector consent; remainder notice; written request; other.\n\nGo by meaning:\nmedical care = health, treatment, nursing\neducation = schooling, training\nhousing = home, buying a home, renting a home, repairing a home\nsupport = maintenance, living costs\nvehicle = car\nbusiness = trade, enterprise\ntravel = journey, trip\ngift = present to a person, charity\nbeneficiary acknowledgement = the beneficiary's written acknowledgement\ncotrustee concurrence = written concurrence of the co-trustee\ninterim accounting = an interim accounting to the current beneficiaries\nprotector consent = written consent of the trust protector\nremainder notice = written notice to the remainder beneficiaries\nwritten request = written request of the beneficiary\nA purpose that is excluded does not count. A proviso that commands the payment makes it \"shall\". Caps and payment dates are not conditions.\n\nProvision: The trustee must pay the income or corpus to the remainderman.\nWhich fund is paid out?\n{\"fund\":\"income or corpus\"}\nWho is paid?\n{\"payee\":\"remainderman\"}\nIs it shall or may?\n{\"verb\":\"shall\"}\nWhat is the payment for?\n{\"purpose\":\"not stated\"}\nWhat must happen first?\n{\"conditions\":[]}\n\nProvision: The trustee may keep the records on paper.\nWhat must happen first?\n{\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "Provision: Payments to a beneficiary from the trust income shall be made only upon the written request of the beneficiary.\nWhat must happen first?"
          }
        ],
        "max_tokens": 40,
        "temperature": 0.0,
        "seed": 2026,
        "response_format": {
          "type": "json_schema",
          "json_schema": {
            "name": "answer",
            "strict": true,
            "schema": {
              "type": "object",
              "properties": {
                "conditions": {
                  "type": "array",
                  "items": {
                    "type": "string",
                    "enum": [
                      "beneficiary acknowledgement",
                      "cotrustee concurrence",
                      "interim accounting",
                      "protector consent",
                      "remainder notice",
                      "written request",
                      "other",
                      "unsure"
                    ]
                  }
                }
              },
              "required": [
                "conditions"
              ],
              "additionalProperties": false
            }
          }
        }
      }
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {
          "id": "chatcmpl-307",
          "object": "chat.completion",
          "created": 1798202335,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"conditions\":[]}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 511,
            "completion_tokens": 6,
            "total_tokens": 517
          }
        }
