package org.puzzlemill.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.puzzlemill.cli.io.CnfTitle;
import org.puzzlemill.cli.io.FileType;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.NumberedFiles;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** Hands puzzles to another SAT solver, and takes its answer to one back. */
final class CnfCommand {
  private static final Option<Path> MODEL =
      Option.path(
          "model",
          "FILE",
          null,
          "A solver's answer to these clauses, or - for standard input: check it, and draw the board.");

  private enum Blocked {
    STORED,
    FOUND
  }

  private static final Option<Blocked> BLOCK =
      Option.choice(
          "block",
          Blocked.class,
          null,
          "Rule out a solution: the one that comes with the record, or one that is found here.");

  private static final int CHUNK = 1 << 16;

  private CnfCommand() {}

  static Command declare() {
    return new Command(
        "cnf",
        "Write a puzzle or a corpus as DIMACS for another SAT solver, or check that solver's answer.",
        "cnf puzzle.sdk --output puzzle.cnf",
        Command.Operands.INPUTS,
        Command.join(
            List.of(MODEL, BLOCK, Settings.TIME_LIMIT, Output.FILE), ReadOptions.OF_PUZZLES),
        List.of(),
        CnfCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Inputs inputs = Inputs.of(call.operands(), call.terminal());
    Optional<Path> model = call.options().find(MODEL);
    Optional<Path> folder = call.options().find(Output.FILE).filter(path -> isFolder(path, call));
    if (folder.isPresent() && model.isEmpty()) {
      return writeAll(inputs, new NumberedFiles(folder.get()), call);
    }
    Entry.Parsed record = onlyRecord(inputs, ReadOptions.of(call.options()));
    Puzzle puzzle = record.puzzle();
    Dimacs dimacs = clausesOf(record, call.options());
    Inputs all =
        model.isEmpty()
            ? inputs
            : Inputs.of(
                Stream.concat(call.operands().stream(), Stream.of(model.get().toString())).toList(),
                call.terminal());
    FileType type = model.isEmpty() ? FileType.DIMACS : FileType.PROSE;
    try (Output output = Output.openForText(call.options(), type, all, call.terminal())) {
      if (model.isPresent()) {
        return new ModelCheck(puzzle, dimacs, call.options().has(BLOCK), call)
            .run(all.parts().get(all.parts().size() - 1), output);
      }
      StringBuilder text = new StringBuilder();
      dimacs.write(
          CnfTitle.of(puzzle),
          line -> {
            if (text.append(line).append('\n').length() > CHUNK) {
              output.write(text.toString());
              text.setLength(0);
            }
          });
      output.write(text.toString());
      output.commit();
      return 0;
    }
  }

  /** One that is there already, or a name that ends in a slash. */
  private static boolean isFolder(Path path, Invocation call) {
    String name = call.options().given().getOrDefault(Output.FILE.name(), "");
    return Files.isDirectory(path) || name.endsWith("/") || name.endsWith(File.separator);
  }

  /** A record that cannot be stated costs only its own file. */
  private static int writeAll(Inputs inputs, NumberedFiles files, Invocation call)
      throws IOException {
    AtomicLong index = new AtomicLong();
    AtomicLong failed = new AtomicLong();
    RecordSink sink =
        entry -> {
          try (NumberedFiles.Draft file = files.begin(index.incrementAndGet(), "cnf")) {
            Entry.Parsed record = parsed(entry);
            clausesOf(record, call.options()).write(CnfTitle.of(record.puzzle()), file.lines());
            file.commit();
          } catch (BadInputException e) {
            failed.incrementAndGet();
            call.say(
                "%s:%s: no %s.cnf: %s"
                    .formatted(entry.source(), entry.line(), index, e.getMessage()));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    new CorpusReader(ReadOptions.of(call.options())).read(inputs, sink);
    call.say("Wrote " + Figures.count(index.get() - failed.get(), "file") + ".");
    return failed.get() == 0 ? 0 : 1;
  }

  private static Entry.Parsed parsed(Entry entry) {
    if (entry.content() instanceof Entry.Unreadable bad) {
      throw new BadInputException(bad.cause());
    }
    return (Entry.Parsed) entry.content();
  }

  private static Entry.Parsed onlyRecord(Inputs inputs, ReadOptions options) throws IOException {
    List<Entry.Parsed> records = new ArrayList<>();
    new CorpusReader(options)
        .read(
            inputs,
            entry -> {
              String place = "line " + entry.line() + ": ";
              if (entry.content() instanceof Entry.Unreadable bad) {
                throw new BadInputException(place + bad.cause());
              }
              if (!records.isEmpty()) {
                throw new BadInputException(
                    place
                        + "a second puzzle, where cnf takes one; for a file each, name a folder, as in --output clauses/");
              }
              records.add(parsed(entry));
            });
    return records.get(0);
  }

  private static Dimacs clausesOf(Entry.Parsed record, Options options) {
    Dimacs dimacs = Dimacs.of(Genres.rulesOf(record.puzzle()));
    options.find(BLOCK).flatMap(which -> toBlock(which, record, options)).ifPresent(dimacs::block);
    return dimacs;
  }

  /** Empty where one is to be found, and the puzzle has none. */
  private static Optional<Solution> toBlock(Blocked which, Entry.Parsed record, Options options) {
    Puzzle puzzle = record.puzzle();
    if (which == Blocked.FOUND) {
      Result result = ModelCheck.solve(puzzle, options);
      if (result.verdict() == Verdict.UNKNOWN) {
        throw new BadInputException("no solution to block was found: " + result.message());
      }
      return result.solutions().stream().findFirst();
    }
    if (record.stored() != Entry.StoredSolution.VALID) {
      throw new BadInputException("the record has no valid stored solution to block");
    }
    return Optional.of(requireNonNull(record.storedValues()));
  }
}
