package org.puzzlemill.splits.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOSupplier;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.stretch.Stretch;
import org.puzzlemill.formats.read.stretch.Stretches;
import org.puzzlemill.storage.StoredFile;

/**
 * Cuts files into splits of about one size: a large file into stretches, and small ones into
 * groups.
 */
public record SplitCutter(SplitOptions run) {
  private static final long LEAST_BYTES = 32 << 20;
  private static final long MOST_BYTES = 128 << 20;

  /** An input is cut into so many splits if their size allows it. */
  private static final int WANTED_SPLITS = 64;

  /** Each file costs a request to the store, whatever its size. */
  private static final int MOST_FILES = 256;

  /** The heads that are fetched at once. */
  private static final int THREADS = 8;

  public List<Split> cut(List<StoredFile> files) {
    long total = files.stream().mapToLong(file -> file.stamp().size()).sum();
    long bytes =
        run.options()
            .find(SplitOptions.SPLIT_MB)
            .map(megabytes -> megabytes << 20)
            .orElse(Math.max(LEAST_BYTES, Math.min(total / WANTED_SPLITS, MOST_BYTES)));
    Map<StoredFile, List<Stretch>> stretches = stretches(files, bytes);
    List<Split> splits = new ArrayList<>();
    List<Split.InputFile> group = new ArrayList<>();
    long groupBytes = 0;
    for (StoredFile file : files) {
      List<Stretch> own = stretches.getOrDefault(file, List.of());
      long size = file.stamp().size();
      if (!own.isEmpty() || groupBytes + size > bytes || group.size() == MOST_FILES) {
        close(group, splits);
        groupBytes = 0;
      }
      Split.InputFile input = Split.InputFile.of(file);
      own.forEach(each -> splits.add(new Split(splits.size(), List.of(input), Optional.of(each))));
      if (own.isEmpty()) {
        group.add(input);
        groupBytes += size;
      }
    }
    close(group, splits);
    return splits;
  }

  private static void close(List<Split.InputFile> group, List<Split> splits) {
    if (!group.isEmpty()) {
      splits.add(new Split(splits.size(), List.copyOf(group), Optional.empty()));
      group.clear();
    }
  }

  private Map<StoredFile, List<Stretch>> stretches(List<StoredFile> files, long bytes) {
    Choices choices = ReadOptions.of(run.options()).choices();
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      Map<StoredFile, CompletableFuture<List<Stretch>>> begun = new LinkedHashMap<>();
      for (StoredFile file : files) {
        if (file.stamp().size() > bytes) {
          IOSupplier<List<Stretch>> work =
              () -> file.read(all -> new Stretches(all, choices).cut(bytes));
          begun.computeIfAbsent(
              file, key -> CompletableFuture.supplyAsync(work.asSupplier(), threads));
        }
      }
      Map<StoredFile, List<Stretch>> stretches = new HashMap<>();
      begun.forEach((file, own) -> stretches.put(file, own.join()));
      return stretches;
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      threads.shutdownNow();
    }
  }
}
