format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 534
    output_tokens: 8
    seconds: 1.926
    cost: 0.0
    recorded_at: '2026-12-25T12:40:08Z'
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
            "content": "Provision: The trustee may make payments to any beneficiary in remainder out of the trust principal for attendance at a place of learning; and no such distribution shall be made except with the co-trustee's agreement in writing.\nWhich fund is paid out?"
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
          "id": "chatcmpl-940",
          "object": "chat.completion",
          "created": 1798202408,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income or corpus\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 534,
            "completion_tokens": 8,
            "total_tokens": 542
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 532
    output_tokens: 8
    seconds: 1.263
    cost: 0.0
    recorded_at: '2026-12-25T12:40:09Z'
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
            "content": "Provision: The trustee may make payments to any beneficiary in remainder out of the trust principal for attendance at a place of learning; and no such distribution shall be made except with the co-trustee's agreement in writing.\nWho is paid?"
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
          "id": "chatcmpl-932",
          "object": "chat.completion",
          "created": 1798202409,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"life tenant\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 532,
            "completion_tokens": 8,
            "total_tokens": 540
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 534
    output_tokens: 6
    seconds: 0.916
    cost: 0.0
    recorded_at: '2026-12-25T12:40:10Z'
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
            "content": "Provision: The trustee may make payments to any beneficiary in remainder out of the trust principal for attendance at a place of learning; and no such distribution shall be made except with the co-trustee's agreement in writing.\nIs it shall or may?"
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
          "id": "chatcmpl-538",
          "object": "chat.completion",
          "created": 1798202410,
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
            "prompt_tokens": 534,
            "completion_tokens": 6,
            "total_tokens": 540
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 542
    output_tokens: 6
    seconds: 1.259
    cost: 0.0
    recorded_at: '2026-12-25T12:40:11Z'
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
            "content": "Provision: The trustee may make payments to any beneficiary in remainder out of the trust principal for attendance at a place of learning; and no such distribution shall be made except with the co-trustee's agreement in writing.\n(Of several purposes, prefer education.) What is the payment for?"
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
          "id": "chatcmpl-392",
          "object": "chat.completion",
          "created": 1798202411,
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
            "prompt_tokens": 542,
            "completion_tokens": 6,
            "total_tokens": 548
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 533
    output_tokens: 6
    seconds: 0.869
    cost: 0.0
    recorded_at: '2026-12-25T12:40:12Z'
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
            "content": "Provision: The trustee may make payments to any beneficiary in remainder out of the trust principal for attendance at a place of learning; and no such distribution shall be made except with the co-trustee's agreement in writing.\nWhat must happen first?"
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
          "id": "chatcmpl-267",
          "object": "chat.completion",
          "created": 1798202412,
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
            "prompt_tokens": 533,
            "completion_tokens": 6,
            "total_tokens": 539
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 538
    output_tokens: 8
    seconds: 1.648
    cost: 0.0
    recorded_at: '2026-12-25T12:40:14Z'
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
            "content": "Provision: During the term of the trust, the trustee may pay the trust principal to the current income beneficiary to provide for a permanent place of residence; provided, however, that the trustee shall make, and not withhold, every such distribution.\nWhich fund is paid out?"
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
          "id": "chatcmpl-225",
          "object": "chat.completion",
          "created": 1798202414,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income or corpus\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 538,
            "completion_tokens": 8,
            "total_tokens": 546
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 536
    output_tokens: 9
    seconds: 0.88
    cost: 0.0
    recorded_at: '2026-12-25T12:40:15Z'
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
            "content": "Provision: During the term of the trust, the trustee may pay the trust principal to the current income beneficiary to provide for a permanent place of residence; provided, however, that the trustee shall make, and not withhold, every such distribution.\nWho is paid?"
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
          "id": "chatcmpl-507",
          "object": "chat.completion",
          "created": 1798202415,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"payee\":\"current income beneficiary\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 536,
            "completion_tokens": 9,
            "total_tokens": 545
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 538
    output_tokens: 6
    seconds: 0.847
    cost: 0.0
    recorded_at: '2026-12-25T12:40:15Z'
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
            "content": "Provision: During the term of the trust, the trustee may pay the trust principal to the current income beneficiary to provide for a permanent place of residence; provided, however, that the trustee shall make, and not withhold, every such distribution.\nIs it shall or may?"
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
          "id": "chatcmpl-646",
          "object": "chat.completion",
          "created": 1798202415,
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
    seconds: 0.93
    cost: 0.0
    recorded_at: '2026-12-25T12:40:16Z'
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
            "content": "Provision: During the term of the trust, the trustee may pay the trust principal to the current income beneficiary to provide for a permanent place of residence; provided, however, that the trustee shall make, and not withhold, every such distribution.\n(Of several purposes, prefer education.) What is the payment for?"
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
          "id": "chatcmpl-851",
          "object": "chat.completion",
          "created": 1798202416,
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
    seconds: 2.737
    cost: 0.0
    recorded_at: '2026-12-25T12:40:19Z'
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
            "content": "Provision: During the term of the trust, the trustee may pay the trust principal to the current income beneficiary to provide for a permanent place of residence; provided, however, that the trustee shall make, and not withhold, every such distribution.\nWhat must happen first?"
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
          "id": "chatcmpl-288",
          "object": "chat.completion",
          "created": 1798202419,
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
    input_tokens: 524
    output_tokens: 6
    seconds: 1.81
    cost: 0.0
    recorded_at: '2026-12-25T12:40:21Z'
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
            "content": "Provision: The trustee may vote any shares in person or by proxy. No part of the income of the fund shall be paid out except upon the beneficiary's written acknowledgement.\nWhich fund is paid out?"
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
          "id": "chatcmpl-333",
          "object": "chat.completion",
          "created": 1798202421,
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
            "prompt_tokens": 524,
            "completion_tokens": 6,
            "total_tokens": 530
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 523
    output_tokens: 6
    seconds: 0.978
    cost: 0.0
    recorded_at: '2026-12-25T12:40:22Z'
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
            "content": "Provision: The trustee may vote any shares in person or by proxy. No part of the income of the fund shall be paid out except upon the beneficiary's written acknowledgement.\nWhat must happen first?"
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
          "id": "chatcmpl-297",
          "object": "chat.completion",
          "created": 1798202422,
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
    input_tokens: 536
    output_tokens: 8
    seconds: 2.026
    cost: 0.0
    recorded_at: '2026-12-25T12:40:24Z'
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
            "content": "Provision: The accounting year of the trust ends on 31 December. No distribution shall be made under this trust except after interim accounts have been rendered to the current beneficiaries and with the co-trustee's agreement in writing.\nWhich fund is paid out?"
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
          "id": "chatcmpl-696",
          "object": "chat.completion",
          "created": 1798202424,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"fund\":\"income or corpus\"}"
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
    input_tokens: 535
    output_tokens: 6
    seconds: 0.815
    cost: 0.0
    recorded_at: '2026-12-25T12:40:25Z'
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
            "content": "Provision: The accounting year of the trust ends on 31 December. No distribution shall be made under this trust except after interim accounts have been rendered to the current beneficiaries and with the co-trustee's agreement in writing.\nWhat must happen first?"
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
          "id": "chatcmpl-412",
          "object": "chat.completion",
          "created": 1798202425,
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
            "prompt_tokens": 535,
            "completion_tokens": 6,
            "total_tokens": 541
          }
        }
