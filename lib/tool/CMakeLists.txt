interlin_program(interlin-hmm
  SOURCES data_options.cpp decode.cpp main.cpp model_command.cpp sample.cpp score.cpp show.cpp
          tables.cpp train.cpp
  LIBRARIES interlin_hmm_files)
