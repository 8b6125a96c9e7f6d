package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Whole processes, from their start to their exit. */
final class Processes {
  private static final String EASY = "17-clue.txt";
  private static final String HARD = "hardest-11plus.txt";
  private static final int MILLION = 1_000_000;

  private Processes() {}

  /** A million records in other layouts against as many lines, and the memory for ten million. */
  static void layouts(Bench bench) throws IOException, InterruptedException {
    Path lines = bench.enlarged(EASY, MILLION, 1);
    for (String format : List.of("jsonl", "parquet")) {
      Path input = converted(bench, lines, format);
      Ratios comparison = new Ratios();
      for (int round = 0; round < Bench.rounds(3); round++) {
        comparison.add(
            Bench.time(job(bench, "solve", input)), Bench.time(job(bench, "solve", lines)));
      }
      comparison.print(format + " against lines", "s");
      printPeak(bench, format + ", " + MILLION, job(bench, "solve", input));
      Path large = converted(bench, bench.enlarged(EASY, 10 * MILLION, 1), format);
      printPeak(bench, format + ", " + 10 * MILLION, job(bench, "solve", large));
    }
  }

  /** Sudokus and 3-SAT, against another build's start script. */
  static void compareBuilds(Bench bench) throws IOException, InterruptedException {
    compareBuilds(bench, "one puzzle", bench.enlarged(HARD, 1, 1), 15);
    Path lines = bench.enlarged(EASY, MILLION, 1);
    compareBuilds(bench, "1 million 17-clue", lines, 3);
    for (String format : List.of("csv", "jsonl")) {
      compareBuilds(bench, "the same as " + format, converted(bench, lines, format), 3);
    }
    compareBuilds(bench, "100,000 hardest", bench.enlarged(HARD, 100_000, 1), 3);
    compareBuilds(bench, "25x25", bench.corpus("sizes/25x25-45-percent.txt"), 1);
    Path formulas = bench.file("formulas.cnf");
    Bench.time(
        Bench.puzzlemill(
            "generate",
            "--kind",
            "cnf",
            "--variables",
            5000,
            "--ratio",
            "4.0",
            "--count",
            10,
            "--output",
            formulas));
    compareBuilds(bench, "3-SAT", formulas, 1);
  }

  private static void compareBuilds(Bench bench, String title, Path input, int rounds)
      throws IOException, InterruptedException {
    Ratios comparison = new Ratios();
    for (int round = 0; round < Bench.rounds(rounds); round++) {
      comparison.add(
          Bench.time(Bench.puzzlemill("solve", input)),
          Bench.time(Bench.script(bench.peer(), "solve", input)));
    }
    comparison.print(title, "s");
  }

  private static Path converted(Bench bench, Path lines, String format)
      throws IOException, InterruptedException {
    Path file = bench.file("input." + format);
    Bench.time(
        Bench.puzzlemill(
            "solve",
            lines,
            "--columns",
            "index,puzzle",
            "--output-format",
            format,
            "--output",
            file));
    return file;
  }

  /** Needs GNU time, for the peak resident size. */
  static void printPeak(Bench bench, String name, ProcessBuilder job)
      throws IOException, InterruptedException {
    job.command().addAll(0, List.of("time", "-f", "%M", "-o", bench.file("peak").toString()));
    double seconds = Bench.time(job);
    long kilobytes = Long.parseLong(Files.readString(bench.file("peak")).strip());
    System.out.printf(Locale.ROOT, "| %s | %.1f s | %d MB |%n", name, seconds, kilobytes >> 10);
  }

  static void threads(Bench bench) throws IOException, InterruptedException {
    for (Path input :
        List.of(bench.enlarged(HARD, MILLION, 1), bench.enlarged(EASY, 5 * MILLION, 1))) {
      Ratios comparison = new Ratios();
      for (int round = 0; round < Bench.rounds(3); round++) {
        comparison.add(
            Bench.time(job(bench, "solve", input, "--threads", 2)),
            Bench.time(job(bench, "solve", input, "--threads", 1)));
      }
      comparison.print(input.getFileName() + ", two threads against one", "s");
    }
  }

  static void startUp(Bench bench) throws IOException, InterruptedException {
    Path one = bench.enlarged(HARD, 1, 1);
    Path sample = bench.file("sample.txt");
    Bench.time(Bench.puzzlemill("generate", "--count", 5000, "--output", sample));
    for (Map.Entry<String, Path> job :
        List.of(
            Map.entry("solve", one),
            Map.entry("solve", bench.corpus("sudoku/" + EASY)),
            Map.entry("run", sample))) {
      List<Double> seconds = new ArrayList<>();
      for (int round = 0; round < Bench.rounds(5); round++) {
        seconds.add(Bench.time(job(bench, job.getKey(), job.getValue())));
      }
      System.out.printf(
          Locale.ROOT,
          "| %s %s | %.2f s (%.2f to %.2f) |%n",
          job.getKey(),
          job.getValue().getFileName(),
          Ratios.median(seconds),
          Collections.min(seconds),
          Collections.max(seconds));
    }
  }

  static void memory(Bench bench) throws IOException, InterruptedException {
    for (int count : List.of(MILLION, 10 * MILLION)) {
      Path input = bench.enlarged(EASY, count, 1);
      for (String command : List.of("solve", "run")) {
        printPeak(bench, command + ", " + count, job(bench, command, input));
      }
      System.out.printf(
          Locale.ROOT,
          "| the store, %d | %.1f bytes a puzzle |%n",
          count,
          (double) Files.size(bench.file("data/store.db")) / count);
    }
  }

  /** A command that writes a CSV file, on a new data folder. */
  private static ProcessBuilder job(Bench bench, String command, Object... arguments)
      throws IOException {
    bench.remove("data");
    bench.remove("out.csv");
    List<Object> words = new ArrayList<>(List.of(command, "--output", bench.file("out.csv")));
    words.addAll(
        command.equals("run") ? List.of("--port", 0, "--data-dir", bench.file("data")) : List.of());
    words.addAll(List.of(arguments));
    return Bench.puzzlemill(words.toArray());
  }
}
