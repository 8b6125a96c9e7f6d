package org.puzzlemill.solver.batch.outside;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.Dimacs;

/** The command of an outside solver, and one run of it. No shell is involved. */
record Program(List<String> words) {
  private static final String CNF = "{cnf}";
  private static final String MODEL = "{model}";
  private static final Pattern WORD = Pattern.compile("'([^']*+)'|\"([^\"]*+)\"|(\\S++)");

  /** These print no model, and take the name of a file for it. */
  private static final Pattern WRITES_FILE =
      Pattern.compile("(.*[/\\\\])?(minisat|glucose)[^/\\\\]*");

  private static final long MOST_OUTPUT = 256 << 20;
  private static final long POLL_MILLIS = 20;
  private static final int SATISFIABLE = 10;
  private static final int UNSATISFIABLE = 20;

  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(Program::kill)));
  }

  /**
   * The solver has not given an answer that can be used. Its message goes on from the solver's
   * name.
   */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String message) {
      super(message);
    }
  }

  /** Words are set apart by spaces, unless they are in quotes. */
  static Program parse(String command) {
    List<String> words = new ArrayList<>();
    WORD.matcher(command)
        .results()
        .forEach(
            word ->
                words.add(word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3)));
    if (words.isEmpty()) {
      throw new BadInputException("the command is missing");
    }
    if (!command.contains(CNF)) {
      words.add(CNF);
    }
    if (!command.contains(MODEL) && WRITES_FILE.matcher(words.get(0)).matches()) {
      words.add(MODEL);
    }
    return new Program(List.copyOf(words));
  }

  /**
   * The variables that are true, or empty if it says that there is no model. Neither is checked.
   */
  Optional<BitSet> solve(Dimacs clauses, Path folder, Deadline deadline)
      throws IOException, Failure {
    Path cnf = Files.createTempFile(folder, "", ".cnf");
    Path printed = Path.of(cnf + ".out");
    Path model = Path.of(cnf + ".model");
    try {
      try (Writer file = Files.newBufferedWriter(cnf, UTF_8)) {
        clauses.write("puzzlemill", Dimacs.linesTo(file));
      }
      int status = run(cnf, printed, model, deadline);
      boolean writesFile = words.stream().anyMatch(word -> word.contains(MODEL));
      return read(writesFile ? model : printed, status, clauses.variableCount());
    } finally {
      for (Path file : List.of(cnf, printed, model)) {
        Files.deleteIfExists(file);
      }
    }
  }

  private int run(Path cnf, Path printed, Path model, Deadline deadline)
      throws IOException, Failure {
    Process process =
        new ProcessBuilder(
                words.stream()
                    .map(word -> word.replace(CNF, cnf.toString()).replace(MODEL, model.toString()))
                    .toList())
            .redirectInput(cnf.toFile())
            .redirectOutput(printed.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    RUNNING.add(process);
    try {
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        deadline.check();
        if (printed.toFile().length() + model.toFile().length() > MOST_OUTPUT) {
          throw new Failure("wrote more than 256 MB");
        }
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Deadline.Expired();
    } finally {
      kill(process);
      RUNNING.remove(process);
    }
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> others = process.descendants().toList();
      process.destroyForcibly();
      others.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static Optional<BitSet> read(Path answer, int status, int variables)
      throws IOException, Failure {
    if (status != 0 && status != SATISFIABLE && status != UNSATISFIABLE) {
      throw new Failure("ended with status " + status);
    }
    try (Reader text = Files.newBufferedReader(answer, ISO_8859_1)) {
      Optional<BitSet> model = ModelReader.read(text, variables);
      if (status == (model.isPresent() ? UNSATISFIABLE : SATISFIABLE)) {
        throw new Failure("ended with status " + status + ", against its own answer");
      }
      return model;
    } catch (NoSuchFileException e) {
      throw new Failure("wrote no file for " + MODEL);
    } catch (BadInputException e) {
      throw new Failure("gave no usable answer: " + e.getMessage());
    }
  }
}
