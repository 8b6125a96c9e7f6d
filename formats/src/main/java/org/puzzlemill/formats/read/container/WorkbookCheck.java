package org.puzzlemill.formats.read.container;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Goes through a workbook's XML before fastexcel does, which has no limits and checks no checksum.
 * This class bounds the XML as such, and {@link CellCheck} what is made of it.
 */
final class WorkbookCheck {
  private static final Set<String> NEEDED_ROOTS =
      Set.of(
          "Types",
          "Relationships",
          "workbook",
          "sst",
          "styleSheet",
          "worksheet",
          "chartsheet",
          "dialogsheet",
          "macrosheet");

  /** Sheets pack to about a tenth, and deflate cannot pass a thousandth. */
  private static final int MAX_RATIO = 100;

  private static final long ALWAYS_ALLOWED = 64 << 20;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_TAG_BYTES = 1 << 20;
  private static final int MAX_NAMES = 10_000;

  private final XMLInputFactory parsers = new InputFactoryImpl();
  private final MemoryBudget budget = new MemoryBudget("its shared strings, styles and formulas");
  private final CellCheck cells = new CellCheck(budget);
  private final Set<String> roots = new HashSet<>();
  private final Set<String> names = new HashSet<>();
  private final Map<String, Long> stringsByPart = new HashMap<>();
  private final Set<ZipArchiveEntry> unusualParts =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private final long maxBytes;
  private String stringsPart = "";
  private boolean hasStyles;
  private long bytes;
  private long eventStart;

  WorkbookCheck(long fileSize) {
    maxBytes = Math.max(ALWAYS_ALLOWED, MAX_RATIO * fileSize);
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    parsers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  /** Whether a part is needed for the cells. If it is, it has passed. */
  boolean keeps(ZipFile zip, ZipArchiveEntry entry) throws IOException, XMLStreamException {
    if (entry.getSize() == 0) {
      return false;
    }
    eventStart = bytes;
    try (InputStream in = counted(ZipParts.open(zip, entry))) {
      XMLStreamReader xml = parsers.createXMLStreamReader(in);
      while (!xml.isStartElement()) {
        next(xml);
      }
      if (!NEEDED_ROOTS.contains(xml.getLocalName())) {
        return false;
      }
      roots.add(xml.getLocalName());
      long before = cells.strings();
      walk(xml, entry);
      stringsByPart.merge(partName(entry.getName()), cells.strings() - before, Math::min);
      return true;
    }
  }

  /** Whether a part that has passed needs {@link UsualXml}. */
  boolean isUnusual(ZipArchiveEntry entry) {
    return unusualParts.contains(entry);
  }

  /** Follows the last part. */
  void finish() {
    if (!roots.contains("workbook")) {
      throw new BadInputException(
          "this Office file has no sheets; only .xlsx and .xlsm workbooks are read");
    } else if (cells.highestStringUsed() >= stringsByPart.getOrDefault(stringsPart, 0L)) {
      throw WorkbookDamage.of("a cell's text is missing");
    }
  }

  boolean hasStyles() {
    return hasStyles && roots.contains("styleSheet");
  }

  /** Whether some formula has no result, as when a script wrote the workbook. */
  boolean lacksResults() {
    return cells.lacksResults();
  }

  private void walk(XMLStreamReader xml, ZipArchiveEntry entry) throws XMLStreamException {
    int depth = 0;
    for (; xml.hasNext(); next(xml)) {
      if (xml.isStartElement()) {
        if (++depth > MAX_DEPTH) {
          throw new BadInputException("its XML is nested deeper than the limit of " + MAX_DEPTH);
        }
        noteNames(xml);
        noteContentType(xml);
        cells.start(xml);
        if (UsualXml.isNeededFor(xml)) {
          unusualParts.add(entry);
        }
      } else if (xml.isEndElement()) {
        depth--;
        cells.end(xml.getLocalName());
      } else if (xml.hasText() && xml.getEventType() != XMLStreamConstants.COMMENT) {
        cells.text(xml);
      }
    }
  }

  private void next(XMLStreamReader xml) throws XMLStreamException {
    eventStart = bytes;
    switch (xml.next()) {
      case XMLStreamConstants.DTD, XMLStreamConstants.ENTITY_REFERENCE ->
          throw new BadInputException("the workbook declares or uses XML entities");
      case XMLStreamConstants.PROCESSING_INSTRUCTION -> noteName(xml.getPITarget());
      default -> {}
    }
  }

  /** The parser keeps every name that it meets. */
  private void noteNames(XMLStreamReader xml) {
    noteName(xml.getPrefix(), xml.getLocalName());
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      noteName(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
    }
    for (int i = 0; i < xml.getNamespaceCount(); i++) {
      noteName(xml.getNamespacePrefix(i), xml.getNamespaceURI(i));
    }
  }

  private void noteName(@Nullable String prefix, String name) {
    noteName(prefix == null || prefix.isEmpty() ? name : prefix + ":" + name);
  }

  private void noteName(String name) {
    if (names.add(name)) {
      budget.take(8L * name.length());
      if (names.size() > MAX_NAMES) {
        throw new BadInputException("its XML has more than the limit of 10,000 different names");
      }
    }
  }

  private void noteContentType(XMLStreamReader xml) {
    if (xml.getLocalName().equals("Override")) {
      String type = Objects.requireNonNullElse(xml.getAttributeValue(null, "ContentType"), "");
      hasStyles |= type.endsWith("spreadsheetml.styles+xml");
      if (type.endsWith("spreadsheetml.sharedStrings+xml")) {
        if (!stringsPart.isEmpty()) {
          throw WorkbookDamage.of("it has two lists of texts");
        }
        stringsPart = partName(xml.getAttributeValue(null, "PartName"));
      }
    }
  }

  private static String partName(String name) {
    return name.replaceFirst("^/", "").toLowerCase(Locale.ROOT);
  }

  private InputStream counted(InputStream part) {
    return new ProxyInputStream(part) {
      @Override
      protected void afterRead(int count) {
        bytes += Math.max(count, 0);
        if (bytes > maxBytes) {
          throw new BadInputException(
              "the workbook unpacks past the limit of " + MAX_RATIO + " times its size");
        } else if (bytes - eventStart > MAX_TAG_BYTES) {
          throw new BadInputException("a cell or a tag of its XML is over the limit of 1 MB");
        }
      }
    };
  }
}
