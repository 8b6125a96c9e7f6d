package org.puzzlemill.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.Symmetry;

/** A benchmark's arguments, its corpora, and a folder for its files. */
final class Bench implements Closeable {
  static final String SCRIPT = System.getProperty("puzzlemill.script", "puzzlemill");

  private final List<String> arguments;
  private final Path scratch = Files.createTempDirectory("puzzlemill-benchmark");

  Bench(List<String> arguments) throws IOException {
    this.arguments = arguments;
  }

  /** The system property {@code rounds} overrides a benchmark's usual number. */
  static int rounds(int usual) {
    return Integer.getInteger("rounds", usual);
  }

  String peer() {
    if (arguments.size() < 3) {
      throw new BadInputException("this benchmark needs the path of a peer executable");
    }
    return arguments.get(2);
  }

  Path file(String name) {
    return scratch.resolve(name);
  }

  Path corpus(String name) {
    return Path.of(arguments.get(1)).resolve(name);
  }

  /** The readable puzzles of a corpus. */
  <P extends Puzzle> List<P> puzzles(String name, Class<P> type, ReadOptions options)
      throws IOException {
    List<P> puzzles = new ArrayList<>();
    try (InputStream in = Files.newInputStream(corpus(name))) {
      new CorpusReader(options)
          .read(
              Corpus.of(name, in),
              entry -> Optional.ofNullable(entry.puzzle()).map(type::cast).ifPresent(puzzles::add));
    }
    return puzzles;
  }

  List<Sudoku> sudokus(String name) throws IOException {
    return puzzles("sudoku/" + name, Sudoku.class, ReadOptions.NONE);
  }

  /** A file of so many puzzles: the corpus over and over, under random symmetries. */
  Path enlarged(String name, int count, long seed) throws IOException {
    List<Sudoku> puzzles = sudokus(name);
    SplittableRandom random = new SplittableRandom(seed);
    Stream<String> lines =
        IntStream.range(0, count)
            .mapToObj(i -> Symmetry.apply(puzzles.get(i % puzzles.size()), random).line());
    return write(name + "-" + count + "-" + seed, lines);
  }

  Path write(String name, Stream<String> lines) throws IOException {
    Iterator<String> iterator = lines.iterator();
    try (Writer out = Files.newBufferedWriter(file(name))) {
      while (iterator.hasNext()) {
        out.append(iterator.next()).append('\n');
      }
    }
    return file(name);
  }

  /** Puzzlemill's start script with these arguments, silenced. */
  static ProcessBuilder puzzlemill(Object... words) {
    return script(SCRIPT, words);
  }

  static ProcessBuilder script(String script, Object... words) {
    List<String> command =
        Stream.concat(Stream.of(script), Arrays.stream(words).map(String::valueOf)).toList();
    return new ProcessBuilder(new ArrayList<>(command))
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  /** The seconds until processes that are started together have all ended well. */
  static double time(ProcessBuilder... builders) throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<Process> processes = new ArrayList<>();
    for (ProcessBuilder builder : builders) {
      processes.add(builder.start());
    }
    for (Process process : processes) {
      if (process.waitFor() != 0) {
        throw new IOException(builders[0].command() + " ended with status " + process.exitValue());
      }
    }
    return (System.nanoTime() - start) / 1e9;
  }

  static double time(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static void agree(Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      throw new IllegalStateException("the two sides disagree on a result");
    }
  }

  void remove(String name) throws IOException {
    if (Files.exists(file(name))) {
      PathUtils.delete(file(name));
    }
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(scratch);
  }
}
