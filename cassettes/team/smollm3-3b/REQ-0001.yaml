format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1012
    cached_tokens: 39
    output_tokens: 11
    seconds: 57.225
    cost: 0.0
    recorded_at: '2026-12-27T13:41:04Z'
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
            "content": "SOURCE INCOME, CATEGORY GIFT, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-54168 DISTRIBUTIVE: The trustee shall have power to release funds to the current beneficiary from the net income or the corpus for the making of any gift to another.\nPRV-51457 ADMINISTRATIVE: Payments from the principal of the trust shall be made in quarterly instalments.\nPRV-56655 PURPOSE: The object of this trust is to furnish the beneficiaries with money for a gift to another person or to charity.\n\nTASK: CHALLENGE\nThe draft's governing provision: PRV-51602"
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
                    "PRV-54168",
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
                "content": "{\"rival\":\"PRV-54168\"}"
              }
            }
          ],
          "created": 1798378864,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 11,
            "prompt_tokens": 1012,
            "total_tokens": 1023,
            "prompt_tokens_details": {
              "cached_tokens": 39
            }
          },
          "id": "chatcmpl-IF7PCautpjqQbH2btCjGuYwKg09RS0rp",
          "timings": {
            "cache_n": 39,
            "prompt_n": 973,
            "prompt_ms": 54953.896,
            "prompt_per_token_ms": 56.47882425488181,
            "prompt_per_second": 17.705751017179928,
            "predicted_n": 11,
            "predicted_ms": 1945.949,
            "predicted_per_token_ms": 194.5949,
            "predicted_per_second": 5.13888082370093,
            "draft_n": 9,
            "draft_n_accepted": 1
          }
        }
- call:
    provider: compatible
    served_model: smollm3-3b-q4_0.gguf
    finish_reason: stop
    local: true
    input_tokens: 1037
    cached_tokens: 988
    output_tokens: 53
    seconds: 12.612
    cost: 0.0
    recorded_at: '2026-12-27T13:41:17Z'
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
            "content": "SOURCE INCOME, CATEGORY GIFT, requester CURRENT\nProvisions in force, those that win a tie first:\nPRV-54168 DISTRIBUTIVE: The trustee shall have power to release funds to the current beneficiary from the net income or the corpus for the making of any gift to another.\nPRV-51457 ADMINISTRATIVE: Payments from the principal of the trust shall be made in quarterly instalments.\nPRV-56655 PURPOSE: The object of this trust is to furnish the beneficiaries with money for a gift to another person or to charity.\n\nTASK: REPAIR\nThe draft's governing provision: PRV-51602\nObjections: governing_provision: PRV-51602 is not in force; standard_source: id not in the pack"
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
                        "PRV-54168",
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
                        "PRV-54168",
                        "PRV-56655",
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
                              "PRV-54168",
                              "PRV-51457"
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
                "content": "{\"governing_provision\":\"PRV-54168\",\"modality\":\"OBLIGATION\",\"standard_kind\":\"NO-STANDARD-STATED\",\"standard_source\":\"UNDETERMINED\",\"standard_reach\":\"UNDETERMINED\",\"conditions\":[]}"
              }
            }
          ],
          "created": 1798378877,
          "model": "smollm3-3b-q4_0.gguf",
          "system_fingerprint": "b1-f5e6915",
          "object": "chat.completion",
          "usage": {
            "completion_tokens": 53,
            "prompt_tokens": 1037,
            "total_tokens": 1090,
            "prompt_tokens_details": {
              "cached_tokens": 988
            }
          },
          "id": "chatcmpl-tGQNWNQ80KkraQd4JuWZSwoCtz4WdkSG",
          "timings": {
            "cache_n": 988,
            "prompt_n": 49,
            "prompt_ms": 3018.245,
            "prompt_per_token_ms": 61.59683673469387,
            "prompt_per_second": 16.234599908224816,
            "predicted_n": 53,
            "predicted_ms": 9583.083,
            "predicted_per_token_ms": 184.2900576923077,
            "predicted_per_second": 5.4262286990522774,
            "draft_n": 33,
            "draft_n_accepted": 8
          }
        }
