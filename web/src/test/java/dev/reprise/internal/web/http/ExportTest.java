package dev.reprise.internal.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  private static String written(Export format, String text) throws Exception {
    StringWriter out = new StringWriter();
    format.write(
        out, List.of("key", "none"), writer -> writer.accept(new Fields().with("key", text)));
    return out.toString();
  }

  private static String cell(String text) throws Exception {
    return CSVFormat.RFC4180
        .parse(new StringReader(written(Export.CSV, text)))
        .getRecords()
        .get(1)
        .get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1+1", "@SUM(A1)", "\t1", "\r1", "  =1+1", "\uFEFF=1"})
  void aFormulaIsMarkedAsText(String text) throws Exception {
    assertThat(cell(text)).isEqualTo("'" + text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a'b\r\nBcc: x", "a,\"b\";=c", "Şükrü 注文 🚚"})
  void otherTextIsOneCellOrOneLine(String text) throws Exception {
    assertThat(cell(text)).isEqualTo(text);
    assertThat(written(Export.JSONL, text).lines()).hasSize(1);
  }
}
