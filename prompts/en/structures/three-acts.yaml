# Shares divide the book's chapters among the stages. A reserved stage always gets at least one.
stages:
  - name: set-up
    share: 22
    purpose: The protagonist's life is knocked off its course, and they commit to something they cannot take back.
  - name: confrontation
    share: 30
    purpose: They try what they know. It half works, and brings on a reversal that changes what the trouble is.
  - name: crisis
    share: 28
    purpose: The opposition closes in and the old ways fail, until only the choice they have been avoiding is left.
  - name: climax
    share: 12
    reserved: true
    purpose: The core conflict is settled face to face, by the protagonist's own choice and at a price.
  - name: aftermath
    share: 8
    reserved: true
    purpose: We see what it cost and how people live now. Last debts are paid, and nothing new begins.
