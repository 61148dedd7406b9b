format: 1
version: 1
interactions:
- call:
    provider: compatible
    served_model: larkspur-embed
    local: true
    input_tokens: 189
    output_tokens: 0
    seconds: 0.007
    cost: 0.0
    recorded_at: '2026-12-27T12:03:23Z'
  request:
    method: POST
    uri: http://127.0.0.1:37917/v1/embeddings
    headers:
      content-type:
      - application/json
    body: |
      {
        "model": "larkspur-embed",
        "input": [
          "medical care: health, treatment, nursing",
          "education: schooling, training",
          "housing: home, buying a home, renting a home, repairing a home",
          "support: maintenance, living costs",
          "vehicle: car",
          "business: trade, enterprise",
          "travel: journey, trip",
          "funeral: burial, last rites",
          "gift: present to a person, charity",
          "During the term of the trust, the trustee shall have power to pay the net income or the corpus to the life tenant. The trustee shall not act under this provision except after the co-trustee has concurred in writing and following an interim accounting to the current beneficiaries.",
          "any purpose whatever",
          "assure one of funds for voyages and excursions",
          "the services of hospitals and their specialists",
          "the purchase or lease of a residence",
          "the expenses of becoming self-employed"
        ],
        "encoding_format": "base64"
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
          "object": "list",
          "model": "larkspur-embed",
          "data": [
            {
              "object": "embedding",
              "index": 0,
              "embedding": "AAAUPgAAoDwAAJ6+AABkPgAAFz8AACk/AACovQAAF78="
            },
            {
              "object": "embedding",
              "index": 1,
              "embedding": "AAALvwAAbb8AALg9AABpPwAALT8AAO6+AADqvgAAir4="
            },
            {
              "object": "embedding",
              "index": 2,
              "embedding": "AAATPwAANz8AABm/AACIvQAADL4AAK4+AACCvgAAWb8="
            },
            {
              "object": "embedding",
              "index": 3,
              "embedding": "AABwvQAAPT8AAE2/AAD4vQAATz8AABc/AABdPwAADT8="
            },
            {
              "object": "embedding",
              "index": 4,
              "embedding": "AAA7vwAAzj4AAGM/AAB0PgAAK78AAAw+AABtPwAAD78="
            },
            {
              "object": "embedding",
              "index": 5,
              "embedding": "AADWPgAAP78AAFw+AACovQAATL4AAF8/AAAdvwAAZb8="
            },
            {
              "object": "embedding",
              "index": 6,
              "embedding": "AADmPgAAOT8AAB+/AAAzvwAAmj4AAM6+AACuvgAAAb8="
            },
            {
              "object": "embedding",
              "index": 7,
              "embedding": "AADovQAAbD4AAG2/AAAkvgAAXT8AAK6+AAAsvgAAsr4="
            },
            {
              "object": "embedding",
              "index": 8,
              "embedding": "AACuvgAAe78AABw+AACqPgAAUL0AAIA7AAC4PQAAeb8="
            },
            {
              "object": "embedding",
              "index": 9,
              "embedding": "AADWvgAAmr4AAFu/AAAMvgAAY78AAKK+AAD4PQAAgLs="
            },
            {
              "object": "embedding",
              "index": 10,
              "embedding": "AABxvwAARb8AAKI+AAAtPwAAoj4AAMY+AADYvQAA2r4="
            },
            {
              "object": "embedding",
              "index": 11,
              "embedding": "AAC+vgAAyL0AAJg9AAB7vwAAhr4AAES+AABfvwAA2L0="
            },
            {
              "object": "embedding",
              "index": 12,
              "embedding": "AAATPwAAUD0AAEw+AAAxvwAAU78AAIg9AAAFvwAAfb8="
            },
            {
              "object": "embedding",
              "index": 13,
              "embedding": "AAABvwAA6L0AACe/AABnvwAA6r4AAH+/AAB9vwAAcT8="
            },
            {
              "object": "embedding",
              "index": 14,
              "embedding": "AAB3vwAASb8AACe/AACIPQAASb8AAE+/AABFPwAADb8="
            }
          ],
          "usage": {
            "prompt_tokens": 189
          }
        }
