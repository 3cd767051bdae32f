# These stages run once in every arc of up to ten chapters. A reserved stage always gets at least one.
repeats: true
stages:
  - name: hook
    share: 2
    purpose: A new trouble or prize grows out of the last arc, and the protagonist goes after it.
  - name: pressure
    share: 3
    purpose: The obstacle shows its real size. The protagonist is pushed back, and gathers what they will need.
  - name: turn
    share: 2
    purpose: Something planted earlier changes the odds, and the protagonist stakes something on it.
  - name: payoff
    share: 2
    reserved: true
    purpose: The arc's question is answered in the open, before the people to whom it matters.
  - name: aftermath
    share: 1
    reserved: true
    purpose: Gains and losses are counted, and people see each other differently. If the book goes on, the next trouble shows its edge.
