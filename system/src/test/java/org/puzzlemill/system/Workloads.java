package org.puzzlemill.system;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.cli.Cli;

/** Corpora whose pace suits a test, each with what {@code solve} makes of it. */
public final class Workloads {
  /** With these, a few thousand Sudokus are dozens of batches and some seconds of work. */
  public static final List<String> SLOW_OPTIONS = List.of("--bp", "none", "--sat", "sat4j");

  public static final String SLOW_QUERY = "bp=none&sat=sat4j";

  private static Workload steady;

  private Workloads() {}

  public record Workload(Path file, Expected expected) {}

  public static synchronized Workload steady() throws IOException {
    if (steady == null) {
      Path file =
          Files.writeString(
              Cli.ROOT.resolve("cli/target/steady.txt"),
              (Files.readString(Cli.fixture("sample.txt")) + "not a puzzle\n").repeat(3));
      steady = new Workload(file, Expected.of(file, SLOW_OPTIONS));
    }
    return steady;
  }

  /** A formula that is large and easy: each variable is a clause. */
  public static String units(int variables) {
    return IntStream.rangeClosed(1, variables)
        .mapToObj(variable -> variable + " 0\n")
        .collect(joining("", "p cnf " + variables + " " + variables + "\n", ""));
  }

  /**
   * One pigeon more than there are holes. Each further hole makes the proof several times longer.
   */
  public static String pigeons(int holes) {
    List<String> clauses = new ArrayList<>();
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
      clauses.add(
          IntStream.rangeClosed(pigeon * holes + 1, pigeon * holes + holes)
              .mapToObj(Integer::toString)
              .collect(joining(" ")));
      for (int other = 0; other < pigeon * holes; other++) {
        clauses.add("-" + (other + 1) + " -" + (pigeon * holes + other % holes + 1));
      }
    }
    return "p cnf "
        + holes * (holes + 1)
        + " "
        + clauses.size()
        + "\n"
        + String.join(" 0\n", clauses)
        + " 0\n";
  }
}
