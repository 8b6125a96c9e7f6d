package org.puzzlemill.cli;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.study.Sweep;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/**
 * Knows which options have no effect, whatever the input, beside the others that were given. It
 * goes by their names, as their declarations would load the classes of the services.
 */
record IdleOptions(Command command, Options options) {
  private static final Set<String> ON_STORED_RUNS =
      Set.of("runs", "attach", "compare", "export", "cancel", "delete");

  void warnOf(Option<?> option, Terminal terminal) {
    List<Options> runs =
        is("sweep")
            ? Sweep.of(options).stream().map(Sweep.Combination::options).toList()
            : List.of(options);
    List<Optional<String>> reasons =
        runs.stream()
            .map(each -> new IdleOptions(command, each).circumstance(option.name()))
            .toList();
    reasons
        .get(0)
        .filter(any -> reasons.stream().allMatch(Optional::isPresent))
        .ifPresent(
            why ->
                terminal.say("puzzlemill: warning: --" + option.name() + " has no effect " + why));
  }

  private Optional<String> circumstance(String option) {
    return switch (option) {
      case "damping", "bp-schedule" ->
          when(!new Settings(options).usesProductBp(), "without --bp max-product or sum-product");
      case "max-iterations", "bp-start", "early-stop", "decimate" -> withoutWeightedBp();
      case "tolerance" ->
          withoutWeightedBp().or(() -> when(usesBp(Settings.BpMethod.SURVEY), "with --bp survey"));
      case "bp-fraction" -> when(!usesBp(Settings.BpMethod.FRACTIONAL), "without --bp fractional");
      case "columns", "only", "draw" -> when(writesNoRows(), "without --output");
      case "output-format" -> when(writesNoRows() && !asksForOriginals(), "without --output");
      case "split-mb" -> when(!has("results"), "without --results");
      case "fresh" ->
          when(is("submit") && !has("results"), "without --results, as each upload is a new run");
      case "keep-originals" ->
          when(is("solve") && !asksForOriginals(), "on solve, which stores nothing");
      case "partitions", "replication" ->
          when(
              (is("run") || is("sweep") || is("serve"))
                  && !has("bootstrap-servers")
                  && !has("kafka-config"),
              "on the embedded broker");
      case "data-dir" -> when(has("aggregator"), "with --aggregator");
      case "token" -> when(opensAStore(), "without --aggregator");
      case "tls-ca" ->
          when(opensAStore(), "without --aggregator")
              .or(() -> when(is("aggregator") && !has("ingest"), "without --ingest"));
      case "allow-anonymous" -> when(has("token"), "with a token");
      default -> Optional.empty();
    };
  }

  private Optional<String> withoutWeightedBp() {
    return when(
        !new Settings(options).usesWeightedBp(),
        "without --bp max-product, sum-product, fractional or survey");
  }

  private boolean usesBp(Settings.BpMethod method) {
    return options.get(Settings.BP) == method;
  }

  private boolean writesNoRows() {
    return (is("run") || is("attach") || (is("submit") && has("aggregator")))
        && !has("output")
        && !has("results");
  }

  private boolean asksForOriginals() {
    return options.find(Output.FORMAT).equals(Optional.of(OutputFormat.ORIGINAL));
  }

  private boolean opensAStore() {
    return ON_STORED_RUNS.contains(command.name()) && !has("aggregator");
  }

  private boolean is(String name) {
    return command.name().equals(name);
  }

  private boolean has(String option) {
    return options.given().containsKey(option);
  }

  private static Optional<String> when(boolean isIdle, String circumstance) {
    return isIdle ? Optional.of(circumstance) : Optional.empty();
  }
}
