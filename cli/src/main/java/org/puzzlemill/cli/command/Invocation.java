package org.puzzlemill.cli.command;

import java.util.List;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/** What one call of a command was given. */
public record Invocation(List<String> operands, Options options, Terminal terminal) {
  int threads() {
    return options
        .find(Command.THREADS)
        .map(Long::intValue)
        .orElse(Runtime.getRuntime().availableProcessors());
  }

  String operand() {
    if (operands.size() != 1) {
      throw new BadInputException("expected one argument, but got " + String.join(" ", operands));
    }
    return operands.get(0);
  }
}
