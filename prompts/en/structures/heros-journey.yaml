# Shares divide the book's chapters among the stages. A reserved stage always gets at least one.
stages:
  - name: ordinary world
    share: 7
    purpose: The protagonist at home, and what is missing there.
  - name: call
    share: 7
    purpose: Something arrives that asks them to leave it.
  - name: refusal
    share: 6
    purpose: They have good reasons to stay, and staying turns out to cost too.
  - name: mentor
    share: 7
    purpose: Someone gives them a means or a truth that they do not yet know how to use.
  - name: threshold
    share: 8
    purpose: They go, and the way back closes.
  - name: trials
    share: 30
    purpose: They learn the new world's rules by breaking them, and find out who is with them and who against.
  - name: approach
    share: 15
    purpose: They close in on what they fear most, and their supports fall away one by one.
  - name: ordeal
    share: 12
    reserved: true
    purpose: They face it, lose something for good, and come through by what they have become.
  - name: return
    share: 8
    reserved: true
    purpose: They bring home what they won, to a place that no longer fits in the old way.
