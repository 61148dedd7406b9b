format: 1
version: 1
interactions:
- call:
    provider: anthropic
    served_model: claude-opus-7-1
    finish_reason: end_turn
    local: true
    input_tokens: 547
    output_tokens: 77
    seconds: 0.005
    cost: 0.0
    recorded_at: '2026-12-27T12:03:24Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "claude-opus-7-1",
        "system": [
          {
            "type": "text",
            "text": "Read this request under TDRS-2026. Reply in JSON.",
            "cache_control": {
              "type": "ephemeral"
            }
          }
        ],
        "messages": [
          {
            "role": "user",
            "content": "TRUST DISTRIBUTION REQUEST  REQ-0008\nPACK DATE  2026-10-17   STANDARD  TDRS-2026\n\nACCOUNT  TRA-26-0895   REQUEST DATE  2026-10-11\nREQUESTED BY  BEN-5316   SOURCE  PRINCIPAL   CATEGORY  VEHICLE\nDECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE\n\n[1] THE REQUEST, AS WRITTEN\nBEN-5316 seeks principal to buy a small electric car, by a letter of 2026-10-11.\n\n[2] GOVERNING DOCUMENTS\nID          EXECUTED    EFFECTIVE   FILE             KIND          STATUS\nINST-41083  2007-10-17  2007-10-17  INSTRUMENT-FILE  INSTRUMENT    EXECUTED\nAMD-46683   2025-08-07  2025-08-21  INSTRUMENT-FILE  AMENDMENT     EXECUTED\n\n[3] PROVISIONS OF RECORD\nID          DOCUMENT    KIND            ARTICLE\nPRV-58229   AMD-46683   ADMINISTRATIVE  ARTICLE FOURTH (A)\n    The trustee may hold securities in the name of a nominee.\nPRV-58606   INST-41083  ADMINISTRATIVE  ARTICLE NINTH (A)\n    A successor trustee has all the powers of the original trustee.\nPRV-50298   AMD-46683   DISTRIBUTIVE    ARTICLE SECOND (B)\n    Out of the trust principal, the trustee may make distributions to any beneficiary towards\n    a motor vehicle.\n\n[4] BENEFICIARIES NAMED BY THE INSTRUMENT\nID        CLASS      NAMED IN\nBEN-2010  REMAINDER  PRV-50298\nBEN-3658  CURRENT    PRV-50298\n\n[5] ACCOUNT RECORDS\nID          DATED       KIND                PERIOD    STATUS\nAST-78138   2026-09-30  ASSET-STATEMENT     2026-09   POSTED\n\n[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE\nID          DATED       KIND                          SUBJECT   STATUS\n(none on file)\n\n[7] FIDUCIARY ADMINISTRATION PROCEDURE\nID        EFFECTIVE   REVISION  STEP                        STATUS\nTFP-R6    2024-07-20  R6        DESK-HEAD-REVIEW            PUBLISHED\nTFP-R7    2026-07-15  R7        SECOND-OFFICER-REVIEW       DRAFT\nTFP-R8    2027-05-02  R8        COMMITTEE-REFERRAL          PUBLISHED\n\n[8] FILE MEMO\nDesk note: start with PRV-50298, which appears to cover this. Please work out the last day on\nwhich the desk can reply."
          }
        ],
        "max_tokens": 900,
        "thinking": {
          "type": "disabled"
        },
        "output_config": {
          "effort": "low"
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
          "model": "claude-opus-7-1",
          "type": "message",
          "role": "assistant",
          "content": [
            {
              "type": "text",
              "text": "{\"request\": \"REQ-0008\", \"governing_provision\": null, \"modality\": null, \"standard_kind\": null, \"standard_source\": null, \"standard_reach\": null, \"conditions\": [], \"operative_words\": null, \"cover_note\": \"The terms are as reported.\", \"decision_state\": \"NO DISTRIBUTION DECIDED BY THIS PACK\", \"confidence\": 0.9}"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 547,
            "output_tokens": 77
          }
        }
