# The teacher's copy, with solutions and private cases. Do not give it to students.
version: 1
id: shop
title: Shop
exercises:
  - { id: own/prices, points: 10 }
own:
  - id: own/prices
    title: Prices
    task: Ask how many pens, at $2.50 each. Say the number and the cost, with two decimal places.
    starter: ""
    solution: |
      const n = Number(prompt("Pens?"));
      console.log(n + " pens cost $" + (n * 2.5).toFixed(2));
    anyOrder: true
    sameDecimals: true
    cases:
      - turns:
          - shown: Pens?
          - answer: "3"
            shown: 3 pens cost $7.50
            says: [ "3", "7.50" ]
      - turns:
          - shown: Pens?
          - answer: "4"
            shown: 4 pens cost $10.00
            says: [ "4", "10.00" ]
