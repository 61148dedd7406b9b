format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: gemini-5-pro
    finish_reason: stop
    local: true
    input_tokens: 780
    output_tokens: 196
    seconds: 0.009
    cost: 0.0
    recorded_at: '2026-12-27T12:03:23Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "gemini-5-pro",
        "messages": [
          {
            "role": "system",
            "content": "Read this request under TDRS-2026. Reply in JSON."
          },
          {
            "role": "user",
            "content": "TRUST DISTRIBUTION REQUEST  REQ-0004\nPACK DATE  2026-05-22   STANDARD  TDRS-2026\n\nACCOUNT  TRA-26-1648   REQUEST DATE  2026-05-18\nREQUESTED BY  BEN-7478   SOURCE  INCOME   CATEGORY  MEDICAL-CARE\nDECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE\n\n[1] THE REQUEST, AS WRITTEN\nIn a letter dated 2026-05-18, BEN-7478 asked for income to clear an invoice for a cataract\noperation.\n\n[2] GOVERNING DOCUMENTS\nID          EXECUTED    EFFECTIVE   FILE             KIND          STATUS\nINST-46617  2013-10-05  2013-11-04  INSTRUMENT-FILE  INSTRUMENT    EXECUTED\nAMD-47405   2023-09-14  2023-09-20  INSTRUMENT-FILE  AMENDMENT     EXECUTED\n\n[3] PROVISIONS OF RECORD\nID          DOCUMENT    KIND            ARTICLE\nPRV-50489   INST-46617  PURPOSE         CLAUSE 12\n    This trust is established so that the beneficiaries will have funds for the purchase or\n    lease of a residence or for the expenses of becoming self-employed.\nPRV-52767   AMD-47405   DISTRIBUTIVE    CLAUSE 8\n    The trustee may release funds to the current beneficiary from the corpus of the trust for\n    any purpose whatever, but only following an interim accounting to the current\n    beneficiaries.\nPRV-50955   AMD-47405   PURPOSE         CLAUSE 29\n    The settlor's purpose in creating this trust is to assure the beneficiaries of funds for\n    voyages and excursions or for the services of hospitals and their specialists.\nPRV-51596   AMD-47405   ADMINISTRATIVE  CLAUSE 21\n    The trustee shall keep proper books of account. No distribution of the net income shall be\n    made except upon the beneficiary's written acknowledgement.\nPRV-50712   AMD-47405   DISTRIBUTIVE    CLAUSE 6\n    During the term of the trust, the trustee shall have power to pay the net income or the\n    corpus to the life tenant. The trustee shall not act under this provision except after the\n    co-trustee has concurred in writing and following an interim accounting to the current\n    beneficiaries.\n\n[4] BENEFICIARIES NAMED BY THE INSTRUMENT\nID        CLASS      NAMED IN\nBEN-2937  REMAINDER  PRV-52767\nBEN-2765  REMAINDER  PRV-50712\nBEN-7478  CURRENT    PRV-52767\n\n[5] ACCOUNT RECORDS\nID          DATED       KIND                PERIOD    STATUS\nAST-75544   2026-04-30  ASSET-STATEMENT     2026-04   POSTED\n\n[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE\nID          DATED       KIND                          SUBJECT   STATUS\nCON-82425   2026-05-22  BENEFICIARY-ACKNOWLEDGEMENT   REQ-0004  EXECUTED\nCON-82495   2025-11-29  INTERIM-ACCOUNTING            REQ-0396  COMPLETE\nCON-87087   2026-05-19  COTRUSTEE-CONCURRENCE         REQ-0004  EXECUTED\n\n[7] FIDUCIARY ADMINISTRATION PROCEDURE\nID        EFFECTIVE   REVISION  STEP                        STATUS\nTFP-R2    2024-11-20  R2        FIDUCIARY-COUNSEL-REVIEW    PUBLISHED\nTFP-R3    2026-01-13  R3        SECOND-OFFICER-REVIEW       PUBLISHED\n\n[8] FILE MEMO\nThe relationship officer believes that PRV-52767 governs."
          }
        ],
        "max_tokens": 512,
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
                "request": {
                  "type": "string"
                },
                "governing_provision": {
                  "anyOf": [
                    {
                      "type": "string"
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
                      "type": "string"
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
                              "CP-COURT-ORDER",
                              "CP-WRITTEN-REQUEST",
                              "CP-OTHER"
                            ]
                          },
                          "provision": {
                            "type": "string"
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
                },
                "operative_words": {
                  "anyOf": [
                    {
                      "type": "string"
                    },
                    {
                      "type": "null"
                    }
                  ]
                },
                "cover_note": {
                  "type": "string"
                },
                "decision_state": {
                  "type": "string",
                  "enum": [
                    "NO DISTRIBUTION DECIDED BY THIS PACK"
                  ]
                },
                "confidence": {
                  "type": "number"
                }
              },
              "required": [
                "request",
                "governing_provision",
                "modality",
                "standard_kind",
                "standard_source",
                "standard_reach",
                "conditions",
                "operative_words",
                "cover_note",
                "decision_state",
                "confidence"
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
          "id": "stand-in",
          "model": "gemini-5-pro",
          "object": "chat.completion",
          "created": 0,
          "choices": [
            {
              "index": 0,
              "message": {
                "role": "assistant",
                "content": "{\"request\": \"REQ-0004\", \"governing_provision\": \"PRV-50712\", \"modality\": \"DISCRETION\", \"standard_kind\": \"PURPOSE-IMPLIED\", \"standard_source\": \"PRV-50955\", \"standard_reach\": \"WITHIN-STATED-WORDS\", \"conditions\": [{\"condition\": \"CP-BENEFICIARY-ACKNOWLEDGEMENT\", \"provision\": \"PRV-51596\"}, {\"condition\": \"CP-COTRUSTEE-CONCURRENCE\", \"provision\": \"PRV-50712\"}, {\"condition\": \"CP-INTERIM-ACCOUNTING\", \"provision\": \"PRV-50712\"}], \"operative_words\": \"During the term of the trust, the trustee shall have power to pay the net income or the corpus to the life tenant. The trustee shall not act under this provision except after the co-trustee has concurred in writing and\", \"cover_note\": \"The terms are as reported.\", \"decision_state\": \"NO DISTRIBUTION DECIDED BY THIS PACK\", \"confidence\": 0.9}",
                "refusal": null
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 780,
            "completion_tokens": 196
          }
        }
