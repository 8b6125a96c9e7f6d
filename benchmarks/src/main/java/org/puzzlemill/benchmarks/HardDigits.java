package org.puzzlemill.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;

/**
 * Variant Sudokus and hard puzzles of digits against ISS, warm and on one thread. Each side's time
 * includes reading a puzzle's line. The peer takes a file of ids and lines, and a limit in seconds;
 * it writes each id, its verdict and its milliseconds, with tabs between them.
 */
final class HardDigits {
  private static final int SECONDS = 60;

  private final Bench bench;
  private final Solver solver =
      new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, SECONDS + "s"));
  private final Map<String, String> known;

  /** A puzzle as each side reads it. */
  private record Sample(String id, String ours, String theirs) {}

  private HardDigits(Bench bench) throws IOException {
    this.bench = bench;
    known = table(Files.readString(bench.corpus("variants/verdicts.tsv")));
  }

  static void compare(Bench bench) throws IOException, InterruptedException {
    HardDigits digits = new HardDigits(bench);
    List<Sample> own = digits.samples("iss.tsv.gz", "iss.tsv.gz");
    List<Sample> tarek = own.stream().filter(each -> each.id.startsWith("iss-tarek_all/")).toList();
    List<Sample> judged = digits.samples("fpuzzles.jsonl.gz", "fpuzzles-for-iss.tsv.gz");
    List<Sample> pencilmarks =
        Files.readAllLines(bench.corpus("sizes/pencilmark-hard.txt")).stream()
            .filter(line -> line.length() == 729)
            .limit(100)
            .map(line -> new Sample("", line, line))
            .toList();
    System.out.println("| ISS's own puzzles that are read | " + own.size() + " |");
    digits.compare("f-puzzles", judged, judged, 3);
    digits.compare("iss-tarek_all", tarek, tarek, 3);
    digits.compare(
        "iss-mathemagic_killers",
        tarek,
        own.stream().filter(each -> each.id.startsWith("iss-mathemagic_killers/")).toList(),
        1);
    digits.compare("pencilmark-hard", pencilmarks.subList(0, 3), pencilmarks, 1);
  }

  /** The second column by the first. */
  private static Map<String, String> table(String text) {
    Map<String, String> table = new LinkedHashMap<>();
    text.lines().map(line -> line.split("\t", -1)).forEach(row -> table.put(row[0], row[1]));
    return table;
  }

  /** Those of a corpus that can be read, with the peer's lines from a table. */
  private List<Sample> samples(String corpus, String lines) throws IOException {
    List<Sample> samples = new ArrayList<>();
    try (InputStream ours = Files.newInputStream(bench.corpus("variants/" + corpus));
        InputStream theirs =
            new GZIPInputStream(Files.newInputStream(bench.corpus("variants/" + lines)))) {
      Map<String, String> forPeer = table(new String(theirs.readAllBytes(), UTF_8));
      new CorpusReader(ReadOptions.NONE)
          .read(
              Corpus.of(corpus, ours),
              entry -> {
                if (entry.puzzle() != null) {
                  samples.add(
                      new Sample(
                          entry.label(),
                          entry.puzzle().line(),
                          requireNonNull(forPeer.get(entry.label()))));
                }
              });
    }
    return samples;
  }

  private List<Result> solve(List<Sample> samples) {
    return samples.stream().map(sample -> solver.solve(Puzzle.parse(sample.ours))).toList();
  }

  private void compare(String title, List<Sample> warmUp, List<Sample> samples, int rounds)
      throws IOException, InterruptedException {
    Object[] words = {
      bench.write(
          "lines.tsv",
          Stream.concat(warmUp.stream(), samples.stream())
              .map(each -> "id\t" + (each.theirs.isEmpty() ? "." : each.theirs))),
      SECONDS
    };
    solve(warmUp);
    Ratios comparison = new Ratios();
    List<Result> ours = new ArrayList<>();
    List<String[]> theirs = List.of();
    for (int round = 0; round < Bench.rounds(rounds); round++) {
      Bench.time(Bench.script(bench.peer(), words).redirectOutput(bench.file("peer.tsv").toFile()));
      theirs =
          Files.readAllLines(bench.file("peer.tsv")).stream()
              .skip(warmUp.size())
              .map(line -> line.split("\t", -1))
              .toList();
      ours.clear();
      comparison.add(
          Bench.time(() -> ours.addAll(solve(samples))),
          theirs.stream().mapToDouble(row -> Double.parseDouble(row[2])).sum() / 1e3);
    }
    for (int at = 0; at < samples.size(); at++) {
      String right = known.getOrDefault(samples.get(at).id, theirs.get(at)[1]);
      if (Genera.isDecided(right) && Genera.isDecided(Labels.of(ours.get(at).verdict()))) {
        Bench.agree(Labels.of(ours.get(at).verdict()), right);
      }
    }
    comparison.print(
        String.format(
            Locale.ROOT,
            "%s | %d | %.1f%% | %d | %d",
            title,
            samples.size(),
            100.0
                * ours.stream().filter(result -> result.decidedBy() == Stage.BP).count()
                / samples.size(),
            ours.stream().filter(result -> !Genera.isDecided(Labels.of(result.verdict()))).count(),
            theirs.stream().filter(row -> !Genera.isDecided(row[1])).count()),
        "s");
  }
}
