package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.List;
import org.puzzlemill.cli.io.FileType;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.intake.Inspection;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.audits.grade.Grading;

/** Says how each file is read, without solving anything. */
final class InspectCommand {
  private InspectCommand() {}

  static Command declare() {
    return new Command(
        "inspect",
        "Say how each file is read: its layout, its kind, the roles of its fields, and its first puzzle.",
        "inspect train.jsonl",
        Command.Operands.OPTIONAL_INPUTS,
        Command.join(List.of(Output.FILE), ReadOptions.OF_PUZZLES, List.of(Grading.OPTION)),
        List.of(),
        InspectCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Inputs inputs = call.inputsToSolve();
    try (Output output =
        Output.openForText(call.options(), FileType.PROSE, inputs, call.terminal())) {
      CorpusReader reader = new CorpusReader(ReadOptions.of(call.options()));
      Inspection.describe(inputs, reader, Long.MAX_VALUE, output::write);
      output.commit();
      return 0;
    }
  }
}
