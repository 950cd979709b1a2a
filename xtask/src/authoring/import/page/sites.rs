//! How each judge lays out a problem's page. A site is one row of [`SITES`].
//!
//! Every entry is a regular expression. A page is read with the labels of all rows together, so a
//! text that is no whole page, or comes from another site, is read too.

pub struct Site {
    /// Matches a problem's address. Its groups follow `judge` in a slug, as in `boj-2252`.
    pub url: &'static str,
    pub judge: &'static str,
    /// Finds the groups `title` and, if the page has one, `number` above the story. The
    /// page's heading ends with the group `end`, or else with the match.
    pub title: &'static str,
    /// The address of the problem with a number, if the number is enough for that.
    pub url_of_number: &'static str,
    /// Labels that head a sample, or else a description of the format.
    pub input: &'static str,
    pub output: &'static str,
    /// Labels that always head a sample.
    pub sample_input: &'static str,
    pub sample_output: &'static str,
    /// Heads one example, or all of them.
    pub example: &'static str,
    /// Heads a table with one example in each row.
    pub table: &'static str,
    pub story: &'static str,
    pub constraints: &'static str,
    pub follow_up: &'static str,
    /// Heads a text after an answer that is not stored, such as an explanation or the page's foot.
    pub aside: &'static str,
    /// Whole lines that are the page's buttons and badges.
    pub furniture: &'static str,
    /// The text of the button beside a sample.
    pub copy: &'static str,
    pub time_limit: &'static str,
    pub memory_limit: &'static str,
    /// Whether an explanation follows an answer with no label.
    pub has_bare_explanations: bool,
}

const NONE: Site = Site {
    url: "",
    judge: "",
    title: "",
    url_of_number: "",
    input: "",
    output: "",
    sample_input: "",
    sample_output: "",
    example: "",
    table: "",
    story: "",
    constraints: "",
    follow_up: "",
    aside: "",
    furniture: "",
    copy: "",
    time_limit: "",
    memory_limit: "",
    has_bare_explanations: false,
};

pub const SITES: [Site; 6] = [
    // Baekjoon
    Site {
        url: r"(?:acmicpc\.net/problem|boj\.kr)/(\d+)",
        judge: "boj",
        title: r"(?:^(?<number>\d+)번[\s\S]*?)?^(?<title>.+?)(?:\s*(?:성공|실패|다국어|스페셜 저지|서브태스크))*\s*\n\s*시간 제한\s+메모리 제한.*\n.*",
        url_of_number: "https://www.acmicpc.net/problem/",
        input: "입력",
        output: "출력",
        sample_input: "예제 입력",
        sample_output: "예제 출력",
        story: "문제",
        constraints: "제한",
        aside: "힌트|노트|출처|알고리즘 분류|비슷한 문제",
        copy: "복사",
        time_limit: "시간 제한",
        memory_limit: "메모리 제한",
        ..NONE
    },
    // Programmers
    Site {
        url: r"programmers\.co\.kr/.*lessons/(\d+)",
        judge: "programmers",
        title: r"^(?<title>.+)\n(?:\s*(?:제출 내역|도움말|컴파일 옵션)\s*\n)*\s*문제 설명\s*$",
        table: "입출력 예",
        story: "문제 설명",
        constraints: "제한 ?사항|제한 ?조건",
        aside: r"입출력 예 ?설명|※ 공지.*",
        ..NONE
    },
    // Codetree
    Site {
        title: r"\A\s*(?<end>(?<title>.{1,40}[^.\s]))\s*\n[\s\S]*^입력 형식\s*$",
        input: "입력 형식",
        output: "출력 형식",
        example: "입출력 예제|입력 예제|예제",
        aside: "예제 설명",
        ..NONE
    },
    // LeetCode
    Site {
        title: r"(?:\A\s*|^(?:Description|Submissions|题目描述|提交记录)\s*\n)(?<number>\d+)\. (?<title>.{0,100}[^.\s])\s*$",
        input: "input|输入",
        output: "output|输出",
        example: "examples?|示例",
        constraints: "constraints?|提示",
        follow_up: "follow[- ]?up|进阶",
        aside: r"explanations?|解释|Seen this question.*|Similar Questions|Acceptance Rate.*|通过次数.*",
        furniture: r"Solved|Attempted|Easy|Medium|Hard|Topics|Companies|Hint|premium lock icon|已解答|简单|中等|困难|相关标签|相关企业",
        copy: "Copy code|复制",
        ..NONE
    },
    // Codeforces
    Site {
        url: r"codeforces\.com/(?:contest|gym|problemset/problem)/(\d+)/(?:problem/)?(\w+)",
        judge: "cf",
        title: r"^(?<title>[A-Z]\d?\. .+)\n\s*time limit per test[\s\S]*?^memory limit per test\s*.*\n(?:\s*(?:in|out)put\s*(?:standard (?:in|out)put|std(?:in|out)|\w+\.\w+)\s*\n)*",
        aside: r"notes?|source|Codeforces \(c\) Copyright.*",
        copy: "Copy",
        time_limit: "time limit per test",
        memory_limit: "memory limit per test",
        ..NONE
    },
    // AtCoder
    Site {
        url: r"atcoder\.jp/contests/[\w-]+/tasks/(\w+)",
        judge: "atcoder",
        title: r"^(?<title>[A-Z]x? - .+?)(?:\s*(?:Editorial|解説))?\s*\n(?:.{0,10}\n){0,3}\s*(?:Time Limit|実行時間制限).*",
        input: "入力",
        output: "出力",
        sample_input: "(?:sample|example) input|入力例",
        sample_output: "(?:sample|example) output|出力例",
        story: "Problem Statement|問題文",
        constraints: "制約",
        aside: r"Copyright Since.*",
        furniture: r"(?:Score|配点) ?: ?\d+ ?(?:points|点)",
        copy: "コピー",
        time_limit: "time limit|実行時間制限",
        memory_limit: "memory limit|メモリ制限",
        has_bare_explanations: true,
        ..NONE
    },
];

/// One column of the table, as a pattern that matches any site's entry.
pub fn any(column: impl Fn(&Site) -> &'static str) -> String {
    let entries: Vec<&str> = SITES.iter().map(column).filter(|it| !it.is_empty()).collect();
    format!("(?:{})", entries.join("|"))
}

pub fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("a valid pattern")
}

/// Names a problem by its judge and its number, such as `boj-2252`, if its address has them.
pub fn slug_of_url(url: &str) -> Option<String> {
    SITES.iter().filter(|site| !site.url.is_empty()).find_map(|site| {
        let groups = regex(site.url).captures(url)?;
        let number: String = groups.iter().skip(1).flatten().map(|it| it.as_str()).collect();
        Some(format!("{}-{}", site.judge, number.to_lowercase().replace('_', "-")))
    })
}
