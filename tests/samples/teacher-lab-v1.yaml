# The teacher's copy, with solutions and private cases. Do not give it to students.
version: 1
id: lab-7
title: Lab 7
exercises:
  - { id: own/twice, points: 4 }
  - { id: own/parity, points: 6 }
own:
  - id: own/twice
    title: Twice
    task: Write `twice`, which adds a number or a string to itself.
    function: twice
    starter: |
      function twice(value: any) {
      }
    hints:
      - Try **plus**.
    solution: |
      function twice(secretName: any) {
        return secretName + secretName;
      }
    cases:
      - args: [5]
        returns: 10
      - args: ["5"]
        returns: "55"
      - args: [undefined]
        returns: NaN
      - name: Secret case
        private: true
        args: [-70707]
        returns: -141414
  - id: own/parity
    title: Odd or even
    task: Ask for a whole number. Then say `odd` or `even`.
    starter: ""
    solution: |
      const secretNumber = Number(prompt("Number?"));
      console.log(secretNumber % 2 === 0 ? "even" : "odd");
    cases:
      - turns:
          - shown: Number?
          - answer: "7"
            shown: odd
            says: [ odd ]
      - turns:
          - answer: "12"
            says: [ even ]
      - private: true
        turns:
          - answer: "-90909"
            says: [ odd ]
