package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.List;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.vectors.Twins;

/** What one call of a command was given. */
public record Invocation(List<String> operands, Options options, Terminal terminal) {
  int threads() {
    return options
        .find(Command.THREADS)
        .map(Long::intValue)
        .orElse(Runtime.getRuntime().availableProcessors());
  }

  /** The operands, or else standard input. */
  Inputs inputsToSolve() throws IOException {
    Inputs inputs = Inputs.of(operands.isEmpty() ? List.of("-") : operands, options, terminal);
    if (inputs.isLarge()) {
      Twins.expectLongJob();
    }
    return inputs;
  }

  void say(String line) {
    terminal.say(line);
  }

  String operand() {
    return operands.get(0);
  }
}
