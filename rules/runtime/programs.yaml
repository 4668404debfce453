# Whose error it is, from data/tables/program.tsv.

- fact: program_nearby
  about: the first program that left its mark in the text around the finding
  else: program(join(first(above('(?s).+'), ''), first(near('(?s).+'), ''))).name

- fact: program
  about: the name of the program or framework that reports the finding
  else: >-
    first(program(line).name, program(log.raised_in).name,
    if(has(program(log.program_nearby).standalone), log.program_nearby), log.calling_package)

- fact: culprit
  about: that program, or else the Python package that the failure is about
  else: first(log.program, log.package)

- fact: refit
  about: a sentence on how to get a build of it that fits the GPU
  else: program(log.program).refit
