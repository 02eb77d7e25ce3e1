//! What programs print beside their answer: the map, each node's neighbours, the waiting list.

use stepstar_search::Size;

/// What follows one of these is not the node that was expanded.
const ASIDES: &str = "neighbo child successor push add enqueue generat updat skip frontier queue \
    stack size shape 邻 子节点 后继 加入 添加 放入 入队 入栈 生成 更新 发现 跳过 开放 开启 队列 栈: \
    大小 尺寸";
/// A line that begins with one of these is about the node taken, whichever list it names.
const TAKING: &str = "pop dequeue 取出 弹出 出队 出栈";
const EXPANDING: &str = "expand visit current step 扩展 访问 当前";

/// `text` with its asides blanked, line for line; `None` if it has none.
pub(super) fn without_asides(text: &str, size: Option<Size>) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    if let Some(size) = size {
        blank_map(&mut lines, size);
    }
    let kept: Vec<&str> = lines.into_iter().map(about_its_node).collect();
    // Students call the order of expansion a "search path", beside the "shortest path".
    let kept = kept.join("\n").replace("搜索路径", "顺序");
    (kept.trim_end() != text.trim_end()).then_some(kept)
}

/// Blanks a matrix of the map's shape, on one line or a row a line.
fn blank_map(lines: &mut [&str], size: Size) {
    let numbers =
        |line: &&str| line.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).count();
    let (width, height) = (size.width as usize, size.height as usize);
    for alike in lines.chunk_by_mut(|a, b| numbers(a) == numbers(b)) {
        let count = numbers(&alike[0]);
        let is_map = count == width && alike.len().is_multiple_of(height)
            || count == width * height && alike[0].contains("[[");
        if is_map && width > 2 {
            alike.fill("");
        }
    }
}

fn about_its_node(line: &str) -> &str {
    let lower = line.to_ascii_lowercase();
    let first = |words: &str, from: usize| {
        words.split(' ').filter_map(|word| lower[from..].find(word)).min().map(|at| from + at)
    };
    let position = |from: usize| first("( [", from);
    let start = match first(TAKING, 0) {
        Some(word) => position(word).unwrap_or(0),
        None => 0,
    };
    let Some(aside) = first(ASIDES, start) else { return &line[start..] };
    let is_before = |found: Option<usize>| found.is_some_and(|at| at < aside);
    let names_its_node = start > 0 || is_before(first(EXPANDING, 0)) || position(aside).is_some();
    match first("closed 关闭", aside) {
        // "Add to CLOSED" is a way to say "expand".
        Some(_) if !is_before(first(EXPANDING, 0)) => line,
        _ if names_its_node => &line[start..aside],
        _ => "",
    }
}
