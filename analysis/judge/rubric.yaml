name: fun
version: 1
overall: fun
criteria:
  agency:
    question: How much do the players' own choices decide what happens?
    lowest: They choose nothing, or it changes nothing
    highest: They make real choices, and the world answers each
  pacing:
    question: How well does it keep moving?
    lowest: It stalls, repeats itself or is padded
    highest: Every line brings something new
  tension:
    question: How much is at stake, and in doubt?
    lowest: Nothing is at risk
    highest: Much could be lost, and the outcome is open
  character:
    question: How far do the characters come across as distinct people?
    lowest: They are silent or interchangeable
    highest: Each has a voice and wants of its own
  clarity:
    question: How easy is it to follow what happens?
    lowest: It is jumbled, or contradicts itself
    highest: Each thing follows plainly from the last
  fun:
    question: How much fun would this be to play?
    lowest: Dull, empty or confusing
    highest: Gripping from start to end
