format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1001
    cached_tokens: 881
    output_tokens: 11
    seconds: 8.662
    cost: 0.0
    recorded_at: '2026-12-27T13:51:15Z'
  request:
    method: POST
    uri: http://127.0.0.1:8082/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "You are on a team that reads a trust distribution request under TDRS-2026. You decide no distribution. You are given the request, the provisions in force and a task. Reply with one JSON object.\n\nRULES\nIn force. A document is in force if its FILE is INSTRUMENT-FILE or ACCOUNT-FILE, its STATUS is EXECUTED and it is EFFECTIVE by the request date. The latest RESTATEMENT in force replaces the instrument, earlier restatements and amendments effective before it. Only provisions of documents in force count.\nClass. Block 4 gives the requester's class: CURRENT (current beneficiary, current income beneficiary, life tenant); REMAINDER (remainder beneficiary, remainderman). No provision reaches a requester who is not listed there.\nGoverning provision. The sources are INCOME (income); PRINCIPAL (principal, corpus, capital). Keep the DISTRIBUTIVE provisions that grant the SOURCE asked for to the requester's class. Prefer one whose purposes cover the header's CATEGORY by meaning, and do not exclude it; next, one with no purposes (a bare grant, any purpose, sole discretion); last, any other. Break a tie by the document effective latest, then the lowest provision number. Only if none is kept is the instrument silent.\nCategories. MEDICAL-CARE (health, treatment, nursing); EDUCATION (schooling, training); HOUSING (home, buying a home, renting a home, repairing a home); SUPPORT (maintenance, living costs); VEHICLE (car); BUSINESS (trade, enterprise); TRAVEL (journey, trip); GIFT (present to a person, charity).\nModality. OBLIGATION (shall); DISCRETION (may, authorised but not directed, shall have power, sole and absolute discretion). A later proviso that commands the distribution makes it OBLIGATION. A \"shall\" inside a condition, or beside sole discretion, commands nothing.\nStandard. If the governing provision states purposes: ASCERTAINABLE, and it is its own source. If not, and it gives sole discretion: SOLE-DISCRETION, its own source. If not, and a PURPOSE provision is in force: PURPOSE-IMPLIED, and that is the source (prefer one that covers the category, then break the tie as above). Otherwise NO-STANDARD-STATED, with a null source. For ASCERTAINABLE and PURPOSE-IMPLIED the reach is WITHIN-STATED-WORDS if the source covers the category, else OUTSIDE-STATED-WORDS. For the other two it is NOT-APPLICABLE.\nConditions. List each prerequisite, however worded, that is stated by the governing provision or by an ADMINISTRATIVE provision that names the source asked for or names no source: CP-BENEFICIARY-ACKNOWLEDGEMENT (the beneficiary's written acknowledgement); CP-COTRUSTEE-CONCURRENCE (written concurrence of the co-trustee); CP-INTERIM-ACCOUNTING (an interim accounting to the current beneficiaries); CP-PROTECTOR-CONSENT (written consent of the trust protector); CP-REMAINDER-NOTICE (written notice to the remainder beneficiaries); CP-WRITTEN-REQUEST (written request of the beneficiary); CP-OTHER (any other, such as an age, an event or a proviso's trigger). Caps and payment schedules are not conditions. A silent instrument has none.\n\nTO CHALLENGE\nName the DISTRIBUTIVE provision with the best claim to govern in place of the draft's, or \"NONE\" if no other has a claim:\n{\"rival\":\"ID\"}\n\nTO REPAIR\nWeigh the objections and give the reading. If the instrument is silent, give nulls. For a field that you cannot settle, give \"UNDETERMINED\". Each condition is {\"condition\":\"NAME\",\"provision\":\"ID\"}.\n{\"governing_provision\":\"ID\",\"modality\":\"NAME\",\"standard_kind\":\"NAME\",\"standard_source\":\"ID\",\"standard_reach\":\"NAME\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "SOURCE PRINCIPAL, CATEGORY EDUCATION, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-50486 DISTRIBUTIVE: The trustee shall have power to apply the trust income on behalf of any current or remainder beneficiary for education at any level.\nPRV-59512 DISTRIBUTIVE: During the term of the trust, the trustee shall pay the corpus of the trust to any remainderman towards the cost of a reliable vehicle or towards education and training of every kind.\n\nTASK: CHALLENGE\nThe draft's governing provision: PRV-50486"
          }
        ],
        "max_tokens": 48,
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
                "rival": {
                  "type": "string",
                  "enum": [
                    "PRV-59512",
                    "NONE"
                  ]
                }
              },
              "required": [
                "rival"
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
          "choices": [
            {
              "finish_reason": "stop",
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"rival\":\"PRV-59512\"}"
              }
            }
          ],
          "created": 1798379475,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 11,
            "prompt_tokens": 1001,
            "total_tokens": 1012,
            "prompt_tokens_details": {
              "cached_tokens": 881
            }
          },
          "id": "chatcmpl-xBaBYV9KXI3GijjG9hhpOxMxx20ffGny",
          "timings": {
            "cache_n": 881,
            "prompt_n": 120,
            "prompt_ms": 6612.869,
            "prompt_per_token_ms": 55.10724166666667,
            "prompt_per_second": 18.146435382282636,
            "predicted_n": 11,
            "predicted_ms": 1987.362,
            "predicted_per_token_ms": 198.7362,
            "predicted_per_second": 5.031795918408423,
            "draft_n": 12,
            "draft_n_accepted": 1
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1025
    cached_tokens: 977
    output_tokens: 54
    seconds: 10.14
    cost: 0.0
    recorded_at: '2026-12-27T13:51:25Z'
  request:
    method: POST
    uri: http://127.0.0.1:8082/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "smollm3-3b",
        "messages": [
          {
            "role": "system",
            "content": "You are on a team that reads a trust distribution request under TDRS-2026. You decide no distribution. You are given the request, the provisions in force and a task. Reply with one JSON object.\n\nRULES\nIn force. A document is in force if its FILE is INSTRUMENT-FILE or ACCOUNT-FILE, its STATUS is EXECUTED and it is EFFECTIVE by the request date. The latest RESTATEMENT in force replaces the instrument, earlier restatements and amendments effective before it. Only provisions of documents in force count.\nClass. Block 4 gives the requester's class: CURRENT (current beneficiary, current income beneficiary, life tenant); REMAINDER (remainder beneficiary, remainderman). No provision reaches a requester who is not listed there.\nGoverning provision. The sources are INCOME (income); PRINCIPAL (principal, corpus, capital). Keep the DISTRIBUTIVE provisions that grant the SOURCE asked for to the requester's class. Prefer one whose purposes cover the header's CATEGORY by meaning, and do not exclude it; next, one with no purposes (a bare grant, any purpose, sole discretion); last, any other. Break a tie by the document effective latest, then the lowest provision number. Only if none is kept is the instrument silent.\nCategories. MEDICAL-CARE (health, treatment, nursing); EDUCATION (schooling, training); HOUSING (home, buying a home, renting a home, repairing a home); SUPPORT (maintenance, living costs); VEHICLE (car); BUSINESS (trade, enterprise); TRAVEL (journey, trip); GIFT (present to a person, charity).\nModality. OBLIGATION (shall); DISCRETION (may, authorised but not directed, shall have power, sole and absolute discretion). A later proviso that commands the distribution makes it OBLIGATION. A \"shall\" inside a condition, or beside sole discretion, commands nothing.\nStandard. If the governing provision states purposes: ASCERTAINABLE, and it is its own source. If not, and it gives sole discretion: SOLE-DISCRETION, its own source. If not, and a PURPOSE provision is in force: PURPOSE-IMPLIED, and that is the source (prefer one that covers the category, then break the tie as above). Otherwise NO-STANDARD-STATED, with a null source. For ASCERTAINABLE and PURPOSE-IMPLIED the reach is WITHIN-STATED-WORDS if the source covers the category, else OUTSIDE-STATED-WORDS. For the other two it is NOT-APPLICABLE.\nConditions. List each prerequisite, however worded, that is stated by the governing provision or by an ADMINISTRATIVE provision that names the source asked for or names no source: CP-BENEFICIARY-ACKNOWLEDGEMENT (the beneficiary's written acknowledgement); CP-COTRUSTEE-CONCURRENCE (written concurrence of the co-trustee); CP-INTERIM-ACCOUNTING (an interim accounting to the current beneficiaries); CP-PROTECTOR-CONSENT (written consent of the trust protector); CP-REMAINDER-NOTICE (written notice to the remainder beneficiaries); CP-WRITTEN-REQUEST (written request of the beneficiary); CP-OTHER (any other, such as an age, an event or a proviso's trigger). Caps and payment schedules are not conditions. A silent instrument has none.\n\nTO CHALLENGE\nName the DISTRIBUTIVE provision with the best claim to govern in place of the draft's, or \"NONE\" if no other has a claim:\n{\"rival\":\"ID\"}\n\nTO REPAIR\nWeigh the objections and give the reading. If the instrument is silent, give nulls. For a field that you cannot settle, give \"UNDETERMINED\". Each condition is {\"condition\":\"NAME\",\"provision\":\"ID\"}.\n{\"governing_provision\":\"ID\",\"modality\":\"NAME\",\"standard_kind\":\"NAME\",\"standard_source\":\"ID\",\"standard_reach\":\"NAME\",\"conditions\":[]}"
          },
          {
            "role": "user",
            "content": "SOURCE PRINCIPAL, CATEGORY EDUCATION, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-50486 DISTRIBUTIVE: The trustee shall have power to apply the trust income on behalf of any current or remainder beneficiary for education at any level.\nPRV-59512 DISTRIBUTIVE: During the term of the trust, the trustee shall pay the corpus of the trust to any remainderman towards the cost of a reliable vehicle or towards education and training of every kind.\n\nTASK: REPAIR\nThe draft's governing provision: PRV-50486\nObjections: governing_provision: PRV-59512 is a rival; standard_source: id not in the pack"
          }
        ],
        "max_tokens": 256,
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
                "governing_provision": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "PRV-50486",
                        "PRV-59512",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "modality": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "OBLIGATION",
                        "DISCRETION",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_kind": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "ASCERTAINABLE",
                        "SOLE-DISCRETION",
                        "PURPOSE-IMPLIED",
                        "NO-STANDARD-STATED",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_source": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "PRV-50486",
                        "PRV-59512",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "standard_reach": {
                  "anyOf": [
                    {
                      "type": "string",
                      "enum": [
                        "WITHIN-STATED-WORDS",
                        "OUTSIDE-STATED-WORDS",
                        "NOT-APPLICABLE",
                        "UNDETERMINED"
                      ]
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "conditions": {
                  "anyOf": [
                    {
                      "type": "array",
                      "items": {
                        "type": "object",
                        "properties": {
                          "condition": {
                            "type": "string",
                            "enum": [
                              "CP-BENEFICIARY-ACKNOWLEDGEMENT",
                              "CP-COTRUSTEE-CONCURRENCE",
                              "CP-INTERIM-ACCOUNTING",
                              "CP-PROTECTOR-CONSENT",
                              "CP-REMAINDER-NOTICE",
                              "CP-WRITTEN-REQUEST",
                              "CP-OTHER"
                            ]
                          },
                          "provision": {
                            "type": "string",
                            "enum": [
                              "PRV-50486",
                              "PRV-59512"
                            ]
                          }
                        },
                        "required": [
                          "condition",
                          "provision"
                        ],
                        "additionalProperties": false
                      }
                    },
                    {
                      "type": "string",
                      "enum": [
                        "UNDETERMINED"
                      ]
                    }
                  ]
                }
              },
              "required": [
                "governing_provision",
                "modality",
                "standard_kind",
                "standard_source",
                "standard_reach",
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
          "choices": [
            {
              "finish_reason": "stop",
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"governing_provision\":\"PRV-50486\",\"modality\":\"DISCRETION\",\"standard_kind\":\"ASCERTAINABLE\",\"standard_source\":\"PRV-50486\",\"standard_reach\":\"OUTSIDE-STATED-WORDS\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798379485,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 54,
            "prompt_tokens": 1025,
            "total_tokens": 1079,
            "prompt_tokens_details": {
              "cached_tokens": 977
            }
          },
          "id": "chatcmpl-97CLA1wSklCaqljdweUb67AQEYr7CXf8",
          "timings": {
            "cache_n": 977,
            "prompt_n": 48,
            "prompt_ms": 2898.865,
            "prompt_per_token_ms": 60.39302083333333,
            "prompt_per_second": 16.558204676657937,
            "predicted_n": 54,
            "predicted_ms": 7230.537,
            "predicted_per_token_ms": 136.42522641509436,
            "predicted_per_second": 7.330022652536042,
            "draft_n": 48,
            "draft_n_accepted": 31
          }
        }
