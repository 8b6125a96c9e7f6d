package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Verdict;

/**
 * Another solver's executable. It reads a puzzle a line, with '.' for a blank, and writes {@code
 * puzzle:count} with the solutions counted up to 2. At the end it writes the seconds that it spent
 * solving, without input and output, to standard error.
 */
record Peer(String executable, Path input) {
  ProcessBuilder process() {
    return new ProcessBuilder(executable)
        .redirectInput(input.toFile())
        .redirectOutput(beside(".out").toFile())
        .redirectError(beside(".err").toFile());
  }

  boolean endsWithin(Duration limit) throws IOException, InterruptedException {
    Process process = process().start();
    boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    process.destroyForcibly().waitFor();
    return ended;
  }

  double solvingSeconds() throws IOException {
    return Double.parseDouble(Files.readString(beside(".err")).strip());
  }

  List<Verdict> verdicts() throws IOException {
    List<Verdict> byCount = List.of(Verdict.UNSAT, Verdict.UNIQUE, Verdict.MULTIPLE);
    try (Stream<String> lines = Files.lines(beside(".out"))) {
      return lines.map(line -> byCount.get(line.charAt(line.length() - 1) - '0')).toList();
    }
  }

  private Path beside(String ending) {
    return Path.of(input + ending);
  }
}
