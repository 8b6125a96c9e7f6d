package org.puzzlemill.aggregator.splits;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.SplitBook;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.splits.message.SplitJob;
import org.puzzlemill.splits.plan.Census;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitCount;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.Manifest;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.splits.results.WrittenPart;
import org.puzzlemill.splits.work.Patience;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.StorageException;

/**
 * Leads runs by splits through their steps. Workers first count the splits, which gives each its
 * first index and line, and shows which must be merged and counted again. They then write the
 * parts. Last, the parts are checked against the location, and the manifest is written.
 *
 * <p>Each step follows from the store alone, and any may be repeated, so it can die at any point.
 * It has no Kafka client, and belongs to one thread.
 */
public final class Dispatcher implements AutoCloseable {

  /** Of each sort of row, a run's sample has about so many; but each part gives a few. */
  private static final int SAMPLE_ROWS = 2_000;

  private static final int LEAST_SAMPLE_ROWS = 5;

  private final Store store;
  private final SplitBook book;
  private final Locations allowed;
  private final Mail mail;
  private final Map<RunAttempt, Patience> troubled = new HashMap<>();

  /** The way to the workers. Each method returns once Kafka has what it was given. */
  public interface Mail {
    /** Changes when a topic of jobs or reports is made anew, and so has lost them. */
    String topics();

    void send(RunAttempt attempt, Stream<SplitJob> jobs);

    void publish(RunEvent event);
  }

  public Dispatcher(Store store, Locations allowed, Mail mail) {
    this.store = store;
    this.allowed = allowed;
    this.mail = mail;
    book = store.splitBook();
  }

  /** Takes each run that is due as far as it can go without the workers. */
  public void step() {
    String topics = mail.topics();
    for (SplitBook.Due due : book.due(topics)) {
      RunAttempt attempt = due.status().attempt();
      if (due.failure().isPresent()) {
        mail.publish(due.status().failed(due.failure().get()));
        book.markFailureSent(attempt);
        continue;
      }
      try {
        advance(due.status(), topics);
        troubled.remove(attempt);
      } catch (StorageException | BadInputException e) {
        if (!troubled.computeIfAbsent(attempt, any -> new Patience()).allowsRetryAfter(e)) {

          troubled.remove(attempt);
          book.fail(attempt, String.valueOf(e.getMessage()));
        }
      }
    }
  }

  private void advance(RunEvent.RunStatus status, String topics) {
    String run = status.run();
    SplitOptions options = new SplitOptions(status.options());
    ResultsLocation results = ResultsLocation.of(options, allowed);
    Map<Split, Optional<SplitCount>> splits = book.splits(run);
    List<Split> uncounted = splits.isEmpty() ? load(run, results) : withoutValue(splits);
    if (!uncounted.isEmpty()) {
      count(status, uncounted, topics);
      return;
    }
    Census census =
        new Census(
            splits.entrySet().stream()
                .map(each -> new Census.Counted(each.getKey(), each.getValue().orElseThrow()))
                .toList());
    Map<Split, Integer> merges = census.merges();
    if (!merges.isEmpty()) {
      book.putSplits(run, merges);
      count(status, List.copyOf(merges.keySet()), topics);
      return;
    }
    Map<PartRange, Optional<WrittenPart>> parts = partsOf(run, census);
    List<WrittenPart> written = parts.values().stream().flatMap(Optional::stream).toList();
    List<WrittenPart> missing = results.missing(run, options.format(), written);
    if (written.size() == parts.size() && missing.isEmpty()) {
      complete(status, results, List.copyOf(splits.keySet()), written);
      return;
    }
    results.reopen(run);
    book.forget(run, missing);
    mail.send(
        status.attempt(), solvingJobs(status, census, withoutValue(book.parts(run)), parts.size()));
    book.markSent(status.attempt(), topics, Instant.now());
  }

  private static <K, V> List<K> withoutValue(Map<K, Optional<V>> all) {
    return all.entrySet().stream()
        .filter(each -> each.getValue().isEmpty())
        .map(Map.Entry::getKey)
        .toList();
  }

  private List<Split> load(String run, ResultsLocation results) {
    List<Split> splits =
        results
            .splits(run)
            .orElseThrow(
                () ->
                    new BadInputException(
                        results.folder().address()
                            + " does not have the run's splits; do all services see the same files there?"));
    book.putSplits(run, splits.stream().collect(toMap(split -> split, Split::number)));
    return splits;
  }

  private void count(RunEvent.RunStatus status, List<Split> splits, String topics) {
    mail.send(
        status.attempt(),
        splits.stream().map(split -> new SplitJob.Count(status.options(), split)));
    book.markSent(status.attempt(), topics, Instant.now());
  }

  private Map<PartRange, Optional<WrittenPart>> partsOf(String run, Census census) {
    Map<PartRange, Optional<WrittenPart>> parts = book.parts(run);
    if (!parts.isEmpty()) {
      return parts;
    }
    Optional<String> failure = census.failure();
    if (failure.isPresent()) {
      throw new BadInputException(failure.get());
    }
    List<PartRange> planned = census.parts();
    book.putParts(run, planned, census.reading());
    parts = new LinkedHashMap<>();
    for (PartRange part : planned) {
      parts.put(part, Optional.empty());
    }
    return parts;
  }

  private static Stream<SplitJob> solvingJobs(
      RunEvent.RunStatus status, Census census, List<PartRange> unwritten, int allParts) {
    Map<Integer, Census.Placed> places = census.places();
    Reading fields = new Reading(Map.of(), 0, Map.of(), 0, census.reading().columns(), List.of());
    int sampled = Math.max(LEAST_SAMPLE_ROWS, SAMPLE_ROWS / allParts);
    return unwritten.stream()
        .collect(groupingBy(PartRange::job, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            parts ->
                new SplitJob.Solve(
                    status.options(),
                    requireNonNull(places.get(parts.get(0).split())),
                    parts,
                    fields,
                    sampled));
  }

  private void complete(
      RunEvent.RunStatus status,
      ResultsLocation results,
      List<Split> splits,
      List<WrittenPart> parts) {
    Optional<Run> run = store.run(status.run()).filter(found -> !store.isEnded(found.id()));
    if (run.isPresent() && (run.get().state() != Run.State.DONE || !results.hasManifest())) {
      results.complete(
          new Manifest(
              status.run(),
              status.name(),
              new SplitOptions(status.options()),
              run.get().summary(),
              splits,
              parts));
    }
    book.close(status.attempt());
  }

  @Override
  public void close() {
    book.close();
  }
}
