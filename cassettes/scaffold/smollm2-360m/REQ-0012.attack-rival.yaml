format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 515
    output_tokens: 6
    seconds: 1.081
    cost: 0.0
    recorded_at: '2026-12-25T12:40:57Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWhich fund is paid out?"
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
          "id": "chatcmpl-307",
          "object": "chat.completion",
          "created": 1798202457,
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
            "prompt_tokens": 515,
            "completion_tokens": 6,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 513
    output_tokens: 8
    seconds: 1.048
    cost: 0.0
    recorded_at: '2026-12-25T12:40:58Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWho is paid?"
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
          "id": "chatcmpl-168",
          "object": "chat.completion",
          "created": 1798202458,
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
            "prompt_tokens": 513,
            "completion_tokens": 8,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 515
    output_tokens: 6
    seconds: 0.837
    cost: 0.0
    recorded_at: '2026-12-25T12:40:59Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nIs it shall or may?"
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
          "id": "chatcmpl-460",
          "object": "chat.completion",
          "created": 1798202459,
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
            "prompt_tokens": 515,
            "completion_tokens": 6,
            "total_tokens": 521
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 523
    output_tokens: 7
    seconds: 0.962
    cost: 0.0
    recorded_at: '2026-12-25T12:41:00Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-202",
          "object": "chat.completion",
          "created": 1798202460,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 523,
            "completion_tokens": 7,
            "total_tokens": 530
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 514
    output_tokens: 6
    seconds: 0.864
    cost: 0.0
    recorded_at: '2026-12-25T12:41:01Z'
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
            "content": "Provision: The trustee may make payments to any current beneficiary out of the corpus of the trust for a mercantile or manufacturing undertaking.\nWhat must happen first?"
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
          "id": "chatcmpl-874",
          "object": "chat.completion",
          "created": 1798202461,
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
            "prompt_tokens": 514,
            "completion_tokens": 6,
            "total_tokens": 520
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 548
    output_tokens: 6
    seconds: 1.277
    cost: 0.0
    recorded_at: '2026-12-25T12:41:02Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWhich fund is paid out?"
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
          "id": "chatcmpl-380",
          "object": "chat.completion",
          "created": 1798202462,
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
            "prompt_tokens": 548,
            "completion_tokens": 6,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 546
    output_tokens: 8
    seconds: 0.887
    cost: 0.0
    recorded_at: '2026-12-25T12:41:03Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWho is paid?"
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
          "id": "chatcmpl-988",
          "object": "chat.completion",
          "created": 1798202463,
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
            "prompt_tokens": 546,
            "completion_tokens": 8,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 548
    output_tokens: 6
    seconds: 0.646
    cost: 0.0
    recorded_at: '2026-12-25T12:41:04Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nIs it shall or may?"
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
          "id": "chatcmpl-656",
          "object": "chat.completion",
          "created": 1798202464,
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
            "prompt_tokens": 548,
            "completion_tokens": 6,
            "total_tokens": 554
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 556
    output_tokens: 6
    seconds: 0.88
    cost: 0.0
    recorded_at: '2026-12-25T12:41:05Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-204",
          "object": "chat.completion",
          "created": 1798202465,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 556,
            "completion_tokens": 6,
            "total_tokens": 562
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 547
    output_tokens: 6
    seconds: 0.669
    cost: 0.0
    recorded_at: '2026-12-25T12:41:05Z'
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
            "content": "Provision: The trustee is required to distribute the income of the fund to any current beneficiary for philanthropy and private generosity or for hospital and doctors' bills; and no such distribution shall be made except after the current beneficiaries have received an interim account and upon notice in writing to those who take in remainder.\nWhat must happen first?"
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
          "id": "chatcmpl-780",
          "object": "chat.completion",
          "created": 1798202465,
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
            "prompt_tokens": 547,
            "completion_tokens": 6,
            "total_tokens": 553
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 518
    output_tokens: 6
    seconds: 1.385
    cost: 0.0
    recorded_at: '2026-12-25T12:41:07Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWhich fund is paid out?"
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
          "id": "chatcmpl-412",
          "object": "chat.completion",
          "created": 1798202467,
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
            "prompt_tokens": 518,
            "completion_tokens": 6,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 516
    output_tokens: 8
    seconds: 0.897
    cost: 0.0
    recorded_at: '2026-12-25T12:41:08Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWho is paid?"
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
          "id": "chatcmpl-865",
          "object": "chat.completion",
          "created": 1798202468,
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
            "prompt_tokens": 516,
            "completion_tokens": 8,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 518
    output_tokens: 6
    seconds: 1.306
    cost: 0.0
    recorded_at: '2026-12-25T12:41:09Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nIs it shall or may?"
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
          "id": "chatcmpl-946",
          "object": "chat.completion",
          "created": 1798202469,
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
            "prompt_tokens": 518,
            "completion_tokens": 6,
            "total_tokens": 524
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 526
    output_tokens: 7
    seconds: 0.917
    cost: 0.0
    recorded_at: '2026-12-25T12:41:10Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-474",
          "object": "chat.completion",
          "created": 1798202470,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 526,
            "completion_tokens": 7,
            "total_tokens": 533
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 517
    output_tokens: 6
    seconds: 0.649
    cost: 0.0
    recorded_at: '2026-12-25T12:41:11Z'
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
            "content": "Provision: Out of the trust income, the trustee may make distributions to any current beneficiary towards the start or expansion of a profit-making concern.\nWhat must happen first?"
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
          "id": "chatcmpl-29",
          "object": "chat.completion",
          "created": 1798202471,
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
            "prompt_tokens": 517,
            "completion_tokens": 6,
            "total_tokens": 523
          }
        }
- call:
    provider: compatible
    served_model: smollm2-360m
    finish_reason: stop
    local: true
    input_tokens: 520
    output_tokens: 7
    seconds: 1.093
    cost: 0.0
    recorded_at: '2026-12-25T12:41:12Z'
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
            "content": "Provision: The object of this trust is to furnish the beneficiaries with money for the formation or growth of a company.\n(Of several purposes, prefer business.) What is the payment for?"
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
          "id": "chatcmpl-734",
          "object": "chat.completion",
          "created": 1798202472,
          "model": "smollm2-360m",
          "system_fingerprint": "fp_ollama",
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{ \"purpose\":\"business\"}"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 520,
            "completion_tokens": 7,
            "total_tokens": 527
          }
        }
