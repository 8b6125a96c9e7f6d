package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;

/** Deletes stored runs: those that are named, or those that are old. */
final class DeleteCommand {
  private static final Option<Duration> OLDER_THAN =
      new Option<>(
          "older-than",
          "AGE",
          null,
          "Delete the runs that have not changed for so long, such as 30d or 12h, but none that is running.",
          DeleteCommand::parseAge);

  private static final Command.Operands RUNS =
      new Command.Operands(
          0,
          Integer.MAX_VALUE,
          Command.Operands.RUN.label(),
          Command.Operands.RUN.help() + " With --older-than, a name stands for all its runs.");

  private DeleteCommand() {}

  static Command declare() {
    return StoreCommands.declare(
        "delete",
        "Stop runs, and delete their stored results. The parts of --results stay.",
        "delete nightly --older-than 30d",
        RUNS,
        List.of(OLDER_THAN),
        DeleteCommand::run);
  }

  private static Duration parseAge(String text) {
    Matcher age = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,6})?) ?([smhdw])").matcher(text.strip());
    if (!age.matches()) {
      throw new BadInputException("expected a number and its unit, such as 90m, 12h, 30d or 4w");
    }
    long seconds = List.of(1, 60, 3_600, 86_400, 604_800).get("smhdw".indexOf(age.group(2)));
    return Duration.ofMillis(Math.round(1000 * seconds * Double.parseDouble(age.group(1))));
  }

  private static int run(Invocation call) throws IOException {
    Optional<Instant> before = call.options().find(OLDER_THAN).map(Instant.now()::minus);
    if (call.operands().isEmpty() && before.isEmpty()) {
      throw new BadInputException(
          "name the runs to delete, or give --older-than (see puzzlemill delete --help)");
    }
    Runs runs = StoreCommands.source(call);
    List<Run> all = runs.list();
    // All are found first: a wrong name then deletes nothing, and 'latest~1' does not move.
    List<Run> chosen = new ArrayList<>(call.operands().isEmpty() ? all : List.of());
    for (String operand : call.operands()) {
      chosen.add(StoreCommands.find(runs, all, operand));
      all.stream()
          .filter(run -> before.isPresent() && run.name().equals(operand))
          .forEach(chosen::add);
    }
    before.ifPresent(
        limit ->
            chosen.removeIf(
                run -> run.state() == Run.State.RUNNING || !run.changed().isBefore(limit)));
    for (String id : chosen.stream().map(Run::id).distinct().toList()) {
      runs.delete(id);
      call.say("Run " + id + " is deleted.");
    }
    if (chosen.isEmpty()) {
      call.say("No run is that old.");
    }
    return 0;
  }
}
