package org.puzzlemill.benchmarks;

import static java.util.stream.Collectors.groupingBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;

/**
 * The Slitherlinks and the collections of {@code more-genres} against cspuz, warm and on one
 * thread. The peer takes a file with a puzzle's line on each line, and writes each one's number,
 * verdict and milliseconds, with tabs between them. The system property {@code kinds} is a pattern
 * for the kinds to measure.
 */
final class MoreGenres {
  /** The peer gets a genre's puzzles in random order, and begins none after this long. */
  private static final int PEER_SECONDS = Integer.getInteger("seconds", 30);

  private record Theirs(Puzzle puzzle, String verdict, double seconds) {}

  private MoreGenres() {}

  static void compare(Bench bench) throws IOException, InterruptedException {
    List<Double> ratios = new ArrayList<>();
    for (Map.Entry<String, List<Puzzle>> genre : collections(bench).entrySet()) {
      List<Puzzle> puzzles = new ArrayList<>(genre.getValue());
      Collections.shuffle(puzzles, new Random(1));
      Solver solver = new Solver(Settings.DEFAULT);
      List<Result> results = solver.solve(puzzles);
      String ours =
          String.format(
              Locale.ROOT,
              "%s | %d | %.1f%% | %d | %.2f s",
              genre.getKey(),
              puzzles.size(),
              100.0
                  * results.stream().filter(result -> result.decidedBy() == Stage.BP).count()
                  / puzzles.size(),
              results.stream()
                  .filter(result -> !Genera.isDecided(Labels.of(result.verdict())))
                  .count(),
              Bench.time(() -> solver.solve(puzzles)));
      List<Theirs> theirs = askPeer(bench, puzzles);
      if (theirs.isEmpty()) {
        System.out.println("| " + ours + " |");
        continue;
      }
      for (Theirs their : theirs) {
        String verdict = Labels.of(results.get(puzzles.indexOf(their.puzzle)).verdict());
        if (Genera.isDecided(verdict) && Genera.isDecided(their.verdict)) {
          Bench.agree(verdict, their.verdict);
        }
      }
      Ratios comparison = new Ratios();
      comparison.add(
          Bench.time(() -> solver.solve(theirs.stream().map(Theirs::puzzle).toList())),
          theirs.stream().mapToDouble(Theirs::seconds).sum());
      comparison.print(
          ours
              + " | "
              + theirs.size()
              + " | "
              + theirs.stream().filter(their -> !Genera.isDecided(their.verdict)).count(),
          "s");
      ratios.add(comparison.ratio());
    }
    System.out.printf(
        Locale.ROOT,
        "| geometric mean | %.2f |%n",
        Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN)));
  }

  private static Map<String, List<Puzzle>> collections(Bench bench) throws IOException {
    List<Puzzle> all =
        new ArrayList<>(
            bench.puzzles("slitherlink/puzzlekit.json", Puzzle.class, ReadOptions.NONE));
    try (Stream<Path> files = Files.list(bench.corpus("more-genres"))) {
      for (Path file : files.sorted().toList()) {
        all.addAll(bench.puzzles(file.toString(), Puzzle.class, ReadOptions.NONE));
      }
    }
    return all.stream()
        .filter(puzzle -> puzzle.kind().label().matches(System.getProperty("kinds", ".*")))
        .collect(groupingBy(puzzle -> puzzle.kind().label(), TreeMap::new, Collectors.toList()));
  }

  /** Leaves out the puzzles that the peer cannot state, which it calls {@code unsupported}. */
  private static List<Theirs> askPeer(Bench bench, List<Puzzle> puzzles)
      throws IOException, InterruptedException {
    Process peer =
        Bench.script(bench.peer(), bench.write("lines.txt", puzzles.stream().map(Puzzle::line)))
            .redirectOutput(ProcessBuilder.Redirect.PIPE)
            .start();
    long end = System.nanoTime() + PEER_SECONDS * 1_000_000_000L;
    List<Theirs> theirs = new ArrayList<>();
    try (BufferedReader rows = peer.inputReader()) {
      for (String row = rows.readLine();
          row != null;
          row = System.nanoTime() < end ? rows.readLine() : null) {
        String[] fields = row.split("\t", -1);
        if (!fields[1].equals("unsupported")) {
          theirs.add(
              new Theirs(
                  puzzles.get(Integer.parseInt(fields[0])),
                  fields[1],
                  Double.parseDouble(fields[2]) / 1e3));
        }
      }
      peer.descendants().forEach(ProcessHandle::destroy);
      peer.destroy();
    }
    peer.waitFor();
    return theirs;
  }
}
