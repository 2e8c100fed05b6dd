<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name></name>
    <message>
        <source>{problem}. See curvewise fit --help.</source>
        <translation>{problem}。curvewise fit --help を参照してください。</translation>
    </message>
    <message>
        <source>There is no option {flag}. Try {other}.</source>
        <translation>オプション {flag} はありません。{other} をお試しください。</translation>
    </message>
    <message>
        <source>give a level between 0 and 1, such as 0.95, not “{text}”</source>
        <translation>「{text}」ではなく、0.95 のように 0 と 1 の間の水準を指定してください</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>curvewise: {problem}</source>
        <translation>curvewise: {problem}</translation>
    </message>
    <message>
        <source>install-launcher takes no arguments.</source>
        <translation>install-launcher に引数は要りません。</translation>
    </message>
    <message>
        <source>“{word}” is neither a file nor a command. Did you mean “{command}”?</source>
        <translation>「{word}」はファイルでもコマンドでもありません。「{command}」のことですか？</translation>
    </message>
    <message>
        <source>The window opens one file and takes no options. To fit here, use: curvewise fit FILE [options]</source>
        <translation>ウィンドウで開けるのはファイル1つで、オプションは指定できません。ここで当てはめるには: curvewise fit FILE [options]</translation>
    </message>
    <message>
        <source>“{word}” is neither a file nor a command. See curvewise --help.</source>
        <translation>「{word}」はファイルでもコマンドでもありません。curvewise --help を参照してください。</translation>
    </message>
    <message>
        <source>Could not write the output: {reason}.</source>
        <translation>出力を書き込めませんでした: {reason}。</translation>
    </message>
    <message>
        <source>Wrote {path}.</source>
        <translation>{path} を書き出しました。</translation>
    </message>
    <message>
        <source>--solve needs a finite number, not “{text}”.</source>
        <translation>--solve には有限の数を指定してください（「{text}」は使えません）。</translation>
    </message>
    <message>
        <source>{path} holds plain text. For {name}, add --format {name}.</source>
        <translation>{path} の中身はテキストです。{name} にするには --format {name} を付けてください。</translation>
    </message>
    <message>
        <source>{question} Add one of: {answers}</source>
        <translation>{question} 次のいずれかを付けてください: {answers}</translation>
    </message>
    <message>
        <source>--at needs a finite number: {why}</source>
        <translation>--at には有限の数が必要です: {why}</translation>
    </message>
    <message>
        <source>--at needs a number of days or a date, not “{text}”.</source>
        <translation>--at には「{text}」ではなく日数か日付が必要です。</translation>
    </message>
    <message>
        <source>“{text}” could be two dates. Write it as year-month-day.</source>
        <translation>「{text}」は2通りの日付に読めます。年-月-日の順で書いてください。</translation>
    </message>
    <message>
        <source>Cannot read “{name}”: {reason}.</source>
        <translation>「{name}」を読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>give {least} to {most} or auto, not “{text}”</source>
        <translation>「{text}」ではなく、{least}～{most} か auto を指定してください</translation>
    </message>
    <message>
        <source>--basis terms needs --terms, such as --terms &apos;1, log(x)&apos;.</source>
        <translation>--basis terms には --terms が必要です（例: --terms &apos;1, log(x)&apos;）。</translation>
    </message>
    <message>
        <source>--terms is a basis of its own: give it or --basis, not both.</source>
        <translation>--terms はそれ自体が基底です。--basis とは同時に指定できません。</translation>
    </message>
    <message>
        <source>{option} has no effect {reason}.</source>
        <translation>{option} は{reason}効果がありません。</translation>
    </message>
    <message>
        <source>with the method {method} and the basis {basis}</source>
        <translation>手法 {method} と基底 {basis} では</translation>
    </message>
    <message>
        <source>without --sigma</source>
        <translation>--sigma がないと</translation>
    </message>
    <message>
        <source>where the model has no constant term</source>
        <translation>定数項のないモデルでは</translation>
    </message>
    <message>
        <source>on a project, which holds its own points</source>
        <translation>点を含んでいるプロジェクトには</translation>
    </message>
    <message>
        <source>on this kind of file</source>
        <translation>この種類のファイルには</translation>
    </message>
    <message>
        <source>without --at or --solve</source>
        <translation>--at か --solve がないと</translation>
    </message>
    <message>
        <source>without --report</source>
        <translation>--report がないと</translation>
    </message>
    <message>
        <source>on the format {format}</source>
        <translation>形式 {format} には</translation>
    </message>
    <message>
        <source>With no period given, it is the range of x, so the curve must end where it starts.</source>
        <translation>周期が未指定のため x の範囲を周期とします。曲線の両端は同じ値になります。</translation>
    </message>
    <message>
        <source>This fit is not the one that was saved: {name} was {before:.9g}, and is now {now:.9g}.</source>
        <translation>このフィットは保存時のものと異なります。{name} は {before:.9g} でしたが、現在は {now:.9g} です。</translation>
    </message>
    <message>
        <source>With no points, the band shows the prior: what the model expects before any data.</source>
        <translation>点がないので、帯は事前分布（データを見る前のモデルの予想）を表します。</translation>
    </message>
    <message>
        <source>As many coefficients as points: the curve hits every point, and says nothing of the noise.</source>
        <translation>係数と点が同数です。曲線はすべての点を通り、ノイズは推定できません。</translation>
    </message>
    <message>
        <source>Some coefficients are too large for a float. The curve is still right; rescale x or lower M.</source>
        <translation>浮動小数点数で表せないほど大きい係数があります。曲線は正しいままです。x の単位を変えるか M を下げてください。</translation>
    </message>
    <message>
        <source>The points scatter {times} times more than σ says, so the errors are too small. Improve the model, or take σ as relative.</source>
        <translation>点のばらつきが σ の {times} 倍あり、誤差は過小評価です。モデルを見直すか、σ を相対値として扱ってください。</translation>
    </message>
    <message>
        <source>The band is that of the curve alone, without a new reading&apos;s σ.</source>
        <translation>帯は曲線だけの不確かさで、新しい測定値の σ を含みません。</translation>
    </message>
    <message>
        <source>At these x, other terms already make up {terms}, so the data cannot tell their coefficients apart.</source>
        <translation>この x では {terms} がほかの項の組み合わせで表せるため、係数を区別できません。</translation>
    </message>
    <message>
        <source>Not unique: at these x, only {rank} of the {count} functions are independent. This is the fit with the smallest coefficients.</source>
        <translation>解が一意ではありません。この x では {count} 個の関数のうち独立なのは {rank} 個だけです。係数が最小の解を表示しています。</translation>
    </message>
    <message>
        <source>Not unique: {needed} distinct x are needed, and the data has {found}. This is the fit with the smallest coefficients.</source>
        <translation>解が一意ではありません。異なる x が {needed} 個必要ですが、{found} 個しかありません。係数が最小の解を表示しています。</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>訓練誤差</translation>
    </message>
    <message>
        <source>E_RMS: the root mean square of the residuals, in the units of t</source>
        <translation>E_RMS: 残差の二乗平均平方根（単位は t と同じ）</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>テスト誤差</translation>
    </message>
    <message>
        <source>E_RMS on 1,000 fresh points from the true curve</source>
        <translation>真の曲線から新たに生成した1,000点での E_RMS</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>1個抜き誤差</translation>
    </message>
    <message>
        <source>E_RMS when each point is predicted from all the others</source>
        <translation>各点を残りの点から予測したときの E_RMS</translation>
    </message>
    <message>
        <source>Residual sd</source>
        <translation>残差の標準偏差</translation>
    </message>
    <message>
        <source>The noise estimated from the residuals: E_RMS √(N/(N − γ))</source>
        <translation>残差から推定したノイズ: E_RMS √(N/(N − γ))</translation>
    </message>
    <message>
        <source>Largest residual</source>
        <translation>最大残差</translation>
    </message>
    <message>
        <source>How far the farthest point lies from the curve, whatever its weight</source>
        <translation>曲線から最も離れた点までの距離 (重みによらない)</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>R² (uncentred)</source>
        <translation>R²（非中心）</translation>
    </message>
    <message>
        <source>The share of the variation in t that the curve explains</source>
        <translation>t のばらつきのうち曲線で説明できる割合</translation>
    </message>
    <message>
        <source>χ²</source>
        <translation>χ²</translation>
    </message>
    <message>
        <source>The sum of the squared residuals, each in units of its σ</source>
        <translation>σ で割った残差の二乗和</translation>
    </message>
    <message>
        <source>χ²/dof</source>
        <translation>χ²/自由度</translation>
    </message>
    <message>
        <source>Near 1 when the model fits and the σ are right</source>
        <translation>モデルと σ が正しければ 1 に近くなります</translation>
    </message>
    <message>
        <source>β (ML)</source>
        <translation>β（最尤）</translation>
    </message>
    <message>
        <source>The most likely noise precision: 1/β is the mean squared residual</source>
        <translation>ノイズの精度の最尤推定値。1/β は残差の二乗平均です</translation>
    </message>
    <message>
        <source>ln evidence</source>
        <translation>ln エビデンス</translation>
    </message>
    <message>
        <source>How probable the data is under this model, α and β; higher is better</source>
        <translation>このモデルと α、β のもとでのデータの確からしさ。大きいほど良い</translation>
    </message>
    <message>
        <source>Effective parameters</source>
        <translation>有効パラメータ数</translation>
    </message>
    <message>
        <source>γ: how many coefficients the data, and not the penalty, decides</source>
        <translation>γ: 正則化項ではなくデータで決まっている係数の数</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>Akaike&apos;s criterion, 2γ − 2 ln L; lower is better</source>
        <translation>赤池情報量規準 2γ − 2 ln L。小さいほど良い</translation>
    </message>
    <message>
        <source>BIC</source>
        <translation>BIC</translation>
    </message>
    <message>
        <source>The Bayesian criterion, γ ln N − 2 ln L; lower is better</source>
        <translation>ベイズ情報量規準 γ ln N − 2 ln L。小さいほど良い</translation>
    </message>
    <message>
        <source>Could not write {path}: {reason}.</source>
        <translation>{path} に書き込めませんでした: {reason}。</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}.</source>
        <translation>{value} は {choices} のどれでもありません。</translation>
    </message>
    <message>
        <source>C (double)</source>
        <translation>C (double)</translation>
    </message>
    <message>
        <source>C (float)</source>
        <translation>C (float)</translation>
    </message>
    <message>
        <source>With this basis the form must be one of {forms}, not “{form}”.</source>
        <translation>この基底で使える式の形は {forms} で、「{form}」は使えません。</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>This form has numbers too large for {target}.</source>
        <translation>この形には{target}で表せないほど大きい数が含まれます。</translation>
    </message>
    <message>
        <source>Checked in {target}: the worst error is {error}, beside a residual sd of {sd}.</source>
        <translation>{target}で検証済み: 最大誤差は {error}（残差の標準偏差は {sd}）。</translation>
    </message>
    <message>
        <source>Not to be trusted between the points, where the curve swings. Rounding in {target} adds up to {error}, beside a residual sd of {sd}.</source>
        <translation>曲線が点と点の間で大きく振れるため、そこでの値は信頼できません。{target}での丸め誤差は最大 {error}、残差の標準偏差は {sd} です。</translation>
    </message>
    <message>
        <source>Warning: this does not reproduce the curve in {target}: the worst error is {error} where {bar} is allowed, beside a residual sd of {sd}.</source>
        <translation>警告: {target}では曲線を再現できません。許容値 {bar} に対し最大誤差は {error} です（残差の標準偏差は {sd}）。</translation>
    </message>
    <message>
        <source>The raw coefficients would be off by up to {error} in {target}, so the curve is written in another form: {form}.</source>
        <translation>係数をそのまま使うと{target}で最大 {error} ずれるため、別の形（{form}）で書き出します。</translation>
    </message>
    <message>
        <source>Warning: the curve swings so far between the points that rounding moves it by up to {error} at the points themselves. A lower M would help.</source>
        <translation>警告: 点と点の間で曲線が大きく振れるため、点の位置でも丸め誤差が最大 {error} になります。M を下げると改善します。</translation>
    </message>
    <message>
        <source>This Chebyshev series gives the curve only within the valid range.</source>
        <translation>このチェビシェフ級数が曲線を表すのは有効範囲内だけです。</translation>
    </message>
    <message>
        <source>The curve has no finite value at x = {x:.15g}.</source>
        <translation>x = {x:.15g} では曲線の値が有限ではありません。</translation>
    </message>
    <message>
        <source>x = {x:.15g} is outside the data: this is extrapolation.</source>
        <translation>x = {x:.15g} はデータの範囲外で、外挿になります。</translation>
    </message>
    <message>
        <source>No x within the data is found for y = {y:.15g}.</source>
        <translation>データの範囲内に y = {y:.15g} となる x は見つかりません。</translation>
    </message>
    <message>
        <source>The curve takes y = {y:.15g} at {count} places.</source>
        <translation>曲線は {count} か所で y = {y:.15g} になります。</translation>
    </message>
    <message>
        <source>y = {y} at x = {x}; {percent} interval {low} to {high}.</source>
        <translation>x = {x} で y = {y}。{percent} 区間は {low} から {high} です。</translation>
    </message>
    <message>
        <source>Lower M, or choose functions that differ more over the data.</source>
        <translation>M を下げるか、データの範囲で違いの大きい関数を選んでください。</translation>
    </message>
    <message>
        <source>Export in double, or fit again with x nearer zero or a lower M.</source>
        <translation>double で書き出すか、x を 0 に近づける、または M を下げて当てはめ直してください。</translation>
    </message>
    <message>
        <source>Excel&apos;s SIN, COS and TAN give #NUM! from 2^27 on. Measure x from a nearer origin.</source>
        <translation>Excel の SIN、COS、TAN は 2^27 以上で #NUM! になります。もっと近い原点から x を測ってください。</translation>
    </message>
    <message>
        <source>No form can hold this curve in {target}: the best is off by {error} where {bar} is allowed. {advice}</source>
        <translation>どの形でも{target}ではこの曲線を表せません。許容値 {bar} に対し最良でも {error} ずれます。{advice}</translation>
    </message>
    <message>
        <source>“{name}” is neither a cell, such as A2, nor a name.</source>
        <translation>「{name}」は A2 のようなセルでも名前でもありません。</translation>
    </message>
    <message>
        <source>This formula has {length} characters, and Excel takes at most {most}. Lower M.</source>
        <translation>この数式は {length} 文字で、Excel の上限 {most} 文字を超えます。M を下げてください。</translation>
    </message>
    <message>
        <source>The cell must hold days since {origin}, and not a date.</source>
        <translation>セルには日付ではなく、{origin} からの日数を入れてください。</translation>
    </message>
    <message>
        <source>The function names are English; a translated spreadsheet may need its own.</source>
        <translation>関数名は英語です。関数名が翻訳された表計算ソフトでは置き換えが必要な場合があります。</translation>
    </message>
    <message>
        <source>At x = {x} the curve is {mean}, with sd {sd}; {percent} interval {low} to {high}.</source>
        <translation>x = {x} での曲線の値は {mean}、標準偏差は {sd}、{percent} 区間は {low} から {high} です。</translation>
    </message>
    <message>
        <source>Excel formula</source>
        <translation>Excel の数式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Raw coefficients</source>
        <translation>係数そのまま</translation>
    </message>
    <message>
        <source>Centred and scaled x</source>
        <translation>x を中心化・スケーリング</translation>
    </message>
    <message>
        <source>Chebyshev series</source>
        <translation>チェビシェフ級数</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>ln λ</source>
        <translation>ln λ</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>β</source>
        <translation>β</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Centres from</source>
        <translation>最初の中心</translation>
    </message>
    <message>
        <source>Centres to</source>
        <translation>最後の中心</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Zero phase at</source>
        <translation>位相の原点</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Scale x to [−1, 1]</source>
        <translation>x を [−1, 1] に変換</translation>
    </message>
    <message>
        <source>Penalise the coefficients of the scaled x, or of your terms each scaled alike. Those reported are still your own</source>
        <translation>変換後の x、または同じ範囲にそろえた各項の係数を正則化します。表示されるのは元の係数のままです</translation>
    </message>
    <message>
        <source>with this basis</source>
        <translation>この基底では</translation>
    </message>
    <message>
        <source>Leave w₀ unpenalised</source>
        <translation>w₀ を正則化しない</translation>
    </message>
    <message>
        <source>Through the origin</source>
        <translation>原点を通す</translation>
    </message>
    <message>
        <source>σ is relative</source>
        <translation>σ は相対値</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>基底</translation>
    </message>
    <message>
        <source>{value} (automatic)</source>
        <translation>{value}（自動）</translation>
    </message>
    <message>
        <source>λ = α/β</source>
        <translation>λ = α/β</translation>
    </message>
    <message>
        <source>To repeat</source>
        <translation>再現用オプション</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>データの出所</translation>
    </message>
    <message>
        <source>x column</source>
        <translation>x の列</translation>
    </message>
    <message>
        <source>y column</source>
        <translation>y の列</translation>
    </message>
    <message>
        <source>σ column</source>
        <translation>σ の列</translation>
    </message>
    <message>
        <source>x counts days since {origin} 00:00</source>
        <translation>x は {origin} 00:00 からの日数</translation>
    </message>
    <message>
        <source>Date origin</source>
        <translation>日付の起点</translation>
    </message>
    <message>
        <source>{used} used, {excluded} excluded, {skipped} skipped</source>
        <translation>使用 {used}、除外 {excluded}、読み飛ばし {skipped}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>データ点</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>points were added, moved or removed by hand</source>
        <translation>手作業で点を追加、移動または削除しています</translation>
    </message>
    <message>
        <source>x from {low} to {high}</source>
        <translation>x は {low} から {high} まで</translation>
    </message>
    <message>
        <source>{span} ({first} to {last})</source>
        <translation>{span}（{first}〜{last}）</translation>
    </message>
    <message>
        <source>Valid range</source>
        <translation>有効範囲</translation>
    </message>
    <message>
        <source>double precision</source>
        <translation>倍精度</translation>
    </message>
    <message>
        <source>single precision (float)</source>
        <translation>単精度（float）</translation>
    </message>
    <message>
        <source>a spreadsheet</source>
        <translation>表計算ソフト</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>“{name}” cannot be a name. Start with a letter, and use up to 63 of A to Z, a to z, 0 to 9 and _.</source>
        <translation>「{name}」は名前に使えません。英字で始め、A〜Z、a〜z、0〜9、_ を63文字まで使ってください。</translation>
    </message>
    <message>
        <source>“{name}” already has a meaning in this language.</source>
        <translation>「{name}」はこの言語ですでに別の意味を持っています。</translation>
    </message>
    <message>
        <source>The lesson {name} cannot be read ({detail}).</source>
        <translation>レッスン {name} を読み込めません（{detail}）。</translation>
    </message>
    <message>
        <source>Could not read {path}: {reason}.</source>
        <translation>{path} を読み込めませんでした: {reason}。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not a Curvewise project ({detail}).</source>
        <translation>{name} は壊れているか、Curvewise のプロジェクトではありません（{detail}）。</translation>
    </message>
    <message>
        <source>{name} was saved by a newer Curvewise (format {version}). Update Curvewise to open it.</source>
        <translation>{name} は新しい Curvewise（形式 {version}）で保存されています。開くには Curvewise を更新してください。</translation>
    </message>
    <message>
        <source>The work kept in {folder} could not be read.</source>
        <translation>{folder} に残っていた作業を読み込めませんでした。</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{name}”.</source>
        <translation>文字コード「{name}」ではこのファイルを読めません。</translation>
    </message>
    <message>
        <source>This is a binary file, not a table of text or a workbook.</source>
        <translation>これはバイナリファイルで、テキストの表でもブックでもありません。</translation>
    </message>
    <message>
        <source>No column of numbers was found; a fit needs two.</source>
        <translation>数値の列が見つかりません。当てはめには2列必要です。</translation>
    </message>
    <message>
        <source>With one column as σ, no column is left for y.</source>
        <translation>1列を σ にすると、y にする列が残りません。</translation>
    </message>
    <message>
        <source>“{name}” {reason}, and was passed over.</source>
        <translation>「{name}」は{reason}なので使っていません。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>it could be σ</source>
        <translation>σ に使えます</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未選択</translation>
    </message>
    <message>
        <source>Not used: {names} ({reason}).</source>
        <translation>使っていない列: {names}（{reason}）。</translation>
    </message>
    <message>
        <source>The series may run across the rows, not down the columns.</source>
        <translation>系列が列方向ではなく行方向に並んでいる可能性があります。</translation>
    </message>
    <message>
        <source>Across the rows</source>
        <translation>行方向</translation>
    </message>
    <message>
        <source>Down the columns</source>
        <translation>列方向</translation>
    </message>
    <message>
        <source>Line {line}: {problem}.</source>
        <translation>{line} 行目: {problem}。</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in “{name}” is not a number, date or time.</source>
        <translation>{line} 行目: 「{name}」の「{value}」は数値でも日付でも時刻でもありません。</translation>
    </message>
    <message>
        <source>“{name}” holds formulas with no stored value; save the workbook from a spreadsheet program</source>
        <translation>「{name}」の数式に値が保存されていません。表計算ソフトでブックを保存し直してください</translation>
    </message>
    <message>
        <source>{problem} Which column is {role}?</source>
        <translation>{problem}どの列を {role} にしますか?</translation>
    </message>
    <message>
        <source>“{name}” is {role}</source>
        <translation>「{name}」を {role} にする</translation>
    </message>
    <message>
        <source>Only one column of numbers was found, “{name}”; a fit needs two, x and y.</source>
        <translation>数値の列は「{name}」だけです。当てはめには x と y の2列が必要です。</translation>
    </message>
    <message>
        <source>{problem} {why}</source>
        <translation>{problem}{why}</translation>
    </message>
    <message>
        <source>A column of dates cannot be σ.</source>
        <translation>日付の列は σ にできません。</translation>
    </message>
    <message>
        <source>There is no column “{choice}”. The columns are: {names}.</source>
        <translation>列「{choice}」はありません。列は次のとおりです: {names}。</translation>
    </message>
    <message>
        <source>Line {line}: the mark in {value} could be a decimal mark or a thousands mark.</source>
        <translation>{line} 行目: {value} の記号は小数点とも桁区切りとも読めます。</translation>
    </message>
    <message>
        <source>Line {line}: either the day or the month could come first in {value}.</source>
        <translation>{line} 行目: {value} は日が先とも月が先とも読めます。</translation>
    </message>
    <message>
        <source>Line {line}: the year could come first or last in {value}.</source>
        <translation>{line} 行目: {value} は年が先とも後とも読めます。</translation>
    </message>
    <message>
        <source>{value} is {meaning}</source>
        <translation>{value} は {meaning}</translation>
    </message>
    <message>
        <source>Line {line}: the number in {value} could be a year or a day.</source>
        <translation>{line} 行目: {value} の数は年とも日とも読めます。</translation>
    </message>
    <message>
        <source>It is a year</source>
        <translation>年です</translation>
    </message>
    <message>
        <source>It is a day</source>
        <translation>日です</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit:g} GB.</source>
        <translation>ファイルが上限の {limit:g} GB を超えています。</translation>
    </message>
    <message>
        <source>The file has more lines than the limit of {limit:,}.</source>
        <translation>ファイルの行数が上限の {limit:,} 行を超えています。</translation>
    </message>
    <message>
        <source>A line is longer than the limit of {limit:g} MB.</source>
        <translation>上限の {limit:g} MB より長い行があります。</translation>
    </message>
    <message>
        <source>The table has more columns than the limit of {limit:,}.</source>
        <translation>表の列数が上限の {limit:,} 列を超えています。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of {limit:g} GB. Save it as CSV.</source>
        <translation>ブックを展開すると上限の {limit:g} GB を超えます。CSV で保存してください。</translation>
    </message>
    <message>
        <source>A sheet reaches row {rows:,} and column {columns:,}, past the limit of {limit:,} cells. Delete stray cells, or save the table as CSV.</source>
        <translation>{rows:,} 行 {columns:,} 列まで使っているシートがあり、上限の {limit:,} セルを超えています。余分なセルを削除するか、表を CSV で保存してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this table.</source>
        <translation>この表を読み込むにはメモリが足りません。</translation>
    </message>
    <message>
        <source>There is nothing to read: the file or text is empty.</source>
        <translation>ファイルまたはテキストが空です。</translation>
    </message>
    <message>
        <source>Commas that make a row too wide are read as thousands marks.</source>
        <translation>列数を超える行のカンマは、桁区切りとして読みました。</translation>
    </message>
    <message>
        <source>There is no table “{name}”. Give 1 to {count}, or all.</source>
        <translation>表「{name}」はありません。1〜{count} か all を指定してください。</translation>
    </message>
    <message>
        <source>Of {count} tables, only lines {first} to {last} were read.</source>
        <translation>{count} 個の表のうち、{first}〜{last} 行目だけを読みました。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped, so a “line” is a column of the file.</source>
        <translation>行と列を入れ替えたため、「行目」はファイルの列を指します。</translation>
    </message>
    <message>
        <source>No row gives a point. {why}</source>
        <translation>点として読める行がありません。{why}</translation>
    </message>
    <message>
        <source>Numbers above the table were not read (lines {lines}).</source>
        <translation>表より上にある数値は読み込んでいません（{lines} 行目）。</translation>
    </message>
    <message>
        <source>“{name}” passes midnight, and counts on past 24:00.</source>
        <translation>「{name}」は日付をまたぐため、24:00 以降も続けて数えます。</translation>
    </message>
    <message>
        <source>“{name}” has a time zone, and is given in UTC.</source>
        <translation>「{name}」にはタイムゾーンがあるため、UTC に換算しました。</translation>
    </message>
    <message>
        <source>“{name}” is in days since {day}.</source>
        <translation>「{name}」は {day} からの日数です。</translation>
    </message>
    <message>
        <source>Rows that the sheet hides start excluded (lines {lines}).</source>
        <translation>シートで非表示の行は、除外した状態で開きました（{lines} 行目）。</translation>
    </message>
    <message>
        <source>“{name}” is read as {spelling}, and given in seconds.</source>
        <translation>「{name}」は {spelling} として読み、秒に換算しました。</translation>
    </message>
    <message>
        <source>“{name}” passes the hour, and counts on past 60:00.</source>
        <translation>「{name}」は正時をまたぐため、60:00 以降も続けて数えます。</translation>
    </message>
    <message>
        <source>“{name}” gives no year, and is taken to start in {year}.</source>
        <translation>「{name}」には年がないため、{year} 年に始まるものとしました。</translation>
    </message>
    <message>
        <source>control characters</source>
        <translation>制御文字を含みます</translation>
    </message>
    <message>
        <source>part of a table with other names</source>
        <translation>見出しの異なる別の表の行</translation>
    </message>
    <message>
        <source>“{name}” holds a missing-value code</source>
        <translation>「{name}」が欠測コードです</translation>
    </message>
    <message>
        <source>σ is zero or negative</source>
        <translation>σ が 0 または負</translation>
    </message>
    <message>
        <source>commented out with #</source>
        <translation># でコメントアウトされています</translation>
    </message>
    <message>
        <source>no value in “{name}”</source>
        <translation>「{name}」に値がない</translation>
    </message>
    <message>
        <source>“{name}” is not a number</source>
        <translation>「{name}」が数値でない</translation>
    </message>
    <message>
        <source>“{name}” is not a date or time</source>
        <translation>「{name}」が日付でも時刻でもない</translation>
    </message>
    <message>
        <source>Skipped 1 row: {reason} (line {line}).</source>
        <translation>1 行を読み飛ばしました: {reason}（{line} 行目）。</translation>
    </message>
    <message>
        <source>Skipped {count:,} rows: {reason} (lines {lines}).</source>
        <translation>{count:,} 行を読み飛ばしました: {reason}（{lines} 行目）。</translation>
    </message>
    <message>
        <source>Line {line} is labelled “{label}”, but does not summarise the rows above, and is kept.</source>
        <translation>{line} 行目には「{label}」とありますが、上の行の集計ではないため残しました。</translation>
    </message>
    <message>
        <source>{value} in “{name}” could be a code for a missing value.</source>
        <translation>「{name}」の {value} は欠測コードかもしれません。</translation>
    </message>
    <message>
        <source>Skip those rows</source>
        <translation>その行を読み飛ばす</translation>
    </message>
    <message>
        <source>It is a reading</source>
        <translation>測定値です</translation>
    </message>
    <message>
        <source>Line {line}: {value} could be one number or two.</source>
        <translation>{line} 行目: {value} は1つの数とも2つの数とも読めます。</translation>
    </message>
    <message>
        <source>{value} is two numbers</source>
        <translation>{value} は2つの数</translation>
    </message>
    <message>
        <source>{value} is one number</source>
        <translation>{value} は1つの数</translation>
    </message>
    <message>
        <source>Line {line} has more cells than there are names.</source>
        <translation>{line} 行目は、列名よりセルが多くなっています。</translation>
    </message>
    <message>
        <source>too few cells</source>
        <translation>セルが足りない</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>セルが多すぎる</translation>
    </message>
    <message>
        <source>The sheet is empty.</source>
        <translation>シートが空です。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>シート「{name}」はありません。シートは次のとおりです: {names}。</translation>
    </message>
    <message>
        <source>The file is damaged, protected by a password, or not a workbook.</source>
        <translation>ファイルが壊れているか、パスワードで保護されているか、ブックではありません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a table of data or a project. You can also drop or paste one</source>
        <translation>データの表やプロジェクトを開きます。ドロップや貼り付けでも開けます</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the points, model and view as a project</source>
        <translation>点、モデル、表示範囲をプロジェクトとして保存します</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Coefficients, code, a formula, a figure or a report</source>
        <translation>係数、コード、数式、図、レポート</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>レポートを作成(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste data</source>
        <translation>データを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the &amp;coefficients</source>
        <translation>係数をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the e&amp;quation</source>
        <translation>式をコピー(&amp;Q)</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>CSV としてコピー(&amp;V)</translation>
    </message>
    <message>
        <source>Copy as &amp;JSON</source>
        <translation>JSON としてコピー(&amp;J)</translation>
    </message>
    <message>
        <source>Copy the plot as an &amp;image</source>
        <translation>グラフを画像としてコピー(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Draw a sample; press again for another</source>
        <translation>データを生成します。もう一度押すと別のデータになります</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>すべての点を削除します</translation>
    </message>
    <message>
        <source>Loc&amp;k points</source>
        <translation>点をロック(&amp;K)</translation>
    </message>
    <message>
        <source>While locked, a stray click cannot alter the measurements</source>
        <translation>ロック中は、誤ったクリックで測定値が変わることはありません</translation>
    </message>
    <message>
        <source>&amp;Fit view</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Frame the points</source>
        <translation>すべての点が入るように表示します</translation>
    </message>
    <message>
        <source>&amp;Pin curve</source>
        <translation>曲線を残す(&amp;P)</translation>
    </message>
    <message>
        <source>Keep this curve on the plot, to compare it with the next</source>
        <translation>この曲線をグラフに残して、次の曲線と比べます</translation>
    </message>
    <message>
        <source>Weighted &amp;basis functions</source>
        <translation>重み付きの基底関数(&amp;B)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Show the coefficients and statistics</source>
        <translation>係数と統計量を表示します</translation>
    </message>
    <message>
        <source>&amp;Go to the plot</source>
        <translation>グラフへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;resentation mode</source>
        <translation>プレゼンテーションモード(&amp;R)</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>全画面表示(&amp;S)</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>レイアウトを初期化</translation>
    </message>
    <message>
        <source>&amp;Keys and gestures</source>
        <translation>キーとマウスの操作(&amp;K)</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>最近使ったファイル(&amp;C)</translation>
    </message>
    <message>
        <source>Curvewise will quit once it has finished saving.</source>
        <translation>保存が終わり次第、Curvewise を終了します。</translation>
    </message>
    <message>
        <source>Quitting now loses unsaved work.</source>
        <translation>今終了すると、未保存の作業が失われます。</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>パネル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Unsaved work of {time}</source>
        <translation>{time} の未保存の作業</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>さらに前</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>The column along the horizontal axis</source>
        <translation>横軸にする列</translation>
    </message>
    <message>
        <source>The column to fit</source>
        <translation>当てはめる列</translation>
    </message>
    <message>
        <source>σ: a column with each point&apos;s standard deviation, which weights the fit</source>
        <translation>σ: 各点の標準偏差の列。当てはめの重みになります</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>プレビュー…</translation>
    </message>
    <message>
        <source>See the table, and correct how it is read</source>
        <translation>表を確認し、読み方を直します</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>σ is the column “{name}”.</source>
        <translation>σ は列「{name}」です。</translation>
    </message>
    <message>
        <source>Use “{name}” as σ</source>
        <translation>「{name}」を σ に使う</translation>
    </message>
    <message>
        <source>How the coefficients are chosen</source>
        <translation>係数の決め方</translation>
    </message>
    <message>
        <source>The functions that the coefficients multiply</source>
        <translation>係数を掛ける関数</translation>
    </message>
    <message>
        <source>Functions of x with commas between them, such as 1, log(x), log(x)^3</source>
        <translation>x の関数をカンマで区切って並べます（例: 1, log(x), log(x)^3）</translation>
    </message>
    <message>
        <source>s: the width of each function, in the units of x</source>
        <translation>s: 各関数の幅（単位は x と同じ）</translation>
    </message>
    <message>
        <source>from the spacing</source>
        <translation>間隔から決める</translation>
    </message>
    <message>
        <source>The period of the first harmonic, in the units of x</source>
        <translation>基本波の周期（単位は x と同じ）</translation>
    </message>
    <message>
        <source>the range of x</source>
        <translation>x の範囲</translation>
    </message>
    <message>
        <source>M: the degree, or the number of basis functions or harmonics</source>
        <translation>M: 次数、または基底関数や高調波の数</translation>
    </message>
    <message>
        <source>λ  penalty</source>
        <translation>λ  正則化</translation>
    </message>
    <message>
        <source>λ: the price of large coefficients, in E(w) = ½ SSE + ½ λ‖w‖²</source>
        <translation>λ: 大きな係数への罰則の強さ。E(w) = ½ SSE + ½ λ‖w‖²</translation>
    </message>
    <message>
        <source>α  prior</source>
        <translation>α  事前分布</translation>
    </message>
    <message>
        <source>α: the prior&apos;s precision; a larger α expects smaller coefficients</source>
        <translation>α: 事前分布の精度。大きいほど小さな係数を想定します</translation>
    </message>
    <message>
        <source>β  1/noise²</source>
        <translation>β  ノイズ精度</translation>
    </message>
    <message>
        <source>β: the noise&apos;s precision, 1/sd²; a larger β trusts the points more</source>
        <translation>β: ノイズの精度（分散の逆数）。大きいほど点を信頼します</translation>
    </message>
    <message>
        <source>Switches that change the model</source>
        <translation>モデルを変えるスイッチ</translation>
    </message>
    <message>
        <source>Do not pull the curve&apos;s level towards zero</source>
        <translation>曲線の高さを 0 へ引き寄せません</translation>
    </message>
    <message>
        <source>Drop the constant w₀</source>
        <translation>定数項 w₀ を除きます</translation>
    </message>
    <message>
        <source>Use σ only as weights, and estimate the noise from the residuals</source>
        <translation>σ は重みとしてだけ使い、ノイズは残差から推定します</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>M  degree</source>
        <translation>M  次数</translation>
    </message>
    <message>
        <source>M  harmonics</source>
        <translation>M  高調波の数</translation>
    </message>
    <message>
        <source>M  functions</source>
        <translation>M  関数の数</translation>
    </message>
    <message>
        <source>Same curve as ridge with
λ = α/β = {lam}  (ln λ = {ln})</source>
        <translation>次のリッジ回帰と同じ曲線です
λ = α/β = {lam}  (ln λ = {ln})</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>オプションを隠す</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Runge function</source>
        <translation>ルンゲ関数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Own formula</source>
        <translation>式を入力</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>The true curve that the points are drawn from</source>
        <translation>点を生成する真の曲線</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
    <message>
        <source>A function of x, such as exp(-x)*cos(9*x)</source>
        <translation>x の関数（例: exp(-x)*cos(9*x)）</translation>
    </message>
    <message>
        <source>N: the number of points, up to ten million</source>
        <translation>N: 点の数（1,000万まで）</translation>
    </message>
    <message>
        <source>Noise sd</source>
        <translation>ノイズ SD</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian noise added to the true curve</source>
        <translation>真の曲線に加えるガウスノイズの標準偏差</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same points</source>
        <translation>同じシードからは同じ点が得られます</translation>
    </message>
    <message>
        <source>Evenly spaced</source>
        <translation>等間隔</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Where the points lie along x</source>
        <translation>x 方向の点の並べ方</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>データの生成</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Figure: {format}</source>
        <translation>図: {format}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>式の形</translation>
    </message>
    <message>
        <source>How the polynomial is written. Automatic takes the plainest form that reproduces the curve</source>
        <translation>多項式の書き方。自動では、曲線を再現できる最も簡単な形を選びます</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>小数点はカンマ</translation>
    </message>
    <message>
        <source>For Excel set to a region that writes 1,5 and separates arguments with ;</source>
        <translation>1,5 と書き、引数を ; で区切る地域設定の Excel 向け</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数名</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数名</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>To export a panel, open its tab first</source>
        <translation>パネルを書き出すには、先にそのタブを開いてください</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>（縦横比）</translation>
    </message>
    <message>
        <source>Writes a PDF and a self-contained HTML page with the data&apos;s source, the excluded points, the method, the plot and residuals, the coefficients with their errors, the statistics, the valid range and the checked C code.</source>
        <translation>データの出所、除外した点、手法、グラフと残差、係数とその誤差、統計量、有効範囲、検証済みの C コードを、PDF と単体で開ける HTML に書き出します。</translation>
    </message>
    <message>
        <source>Data and projects</source>
        <translation>データとプロジェクト</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>縦線</translation>
    </message>
    <message>
        <source>Commas and spaces</source>
        <translation>カンマと空白</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Missing-value codes</source>
        <translation>欠測コード</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>1,050 between commas</source>
        <translation>カンマ区切りの 1,050</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>1 つの数</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>2 つの数</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年が先</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The first rows of the table</source>
        <translation>表の先頭の行</translation>
    </message>
    <message>
        <source>Auto: {value}</source>
        <translation>自動: {value}</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Previous or next lesson</source>
        <translation>前のレッスン、次のレッスン</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Add a point, or select one</source>
        <translation>点を追加、または選択</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>点をドラッグ</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>点を移動</translation>
    </message>
    <message>
        <source>Right-click a point</source>
        <translation>点を右クリック</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>点を削除</translation>
    </message>
    <message>
        <source>{alt}click or {shift}click</source>
        <translation>{alt}クリック、{shift}クリック</translation>
    </message>
    <message>
        <source>Exclude or restore a point</source>
        <translation>点を除外、または戻す</translation>
    </message>
    <message>
        <source>Exclude or restore the points in a box</source>
        <translation>枠内の点を除外、または戻す</translation>
    </message>
    <message>
        <source>{shift}drag</source>
        <translation>{shift}ドラッグ</translation>
    </message>
    <message>
        <source>Drag; wheel</source>
        <translation>ドラッグ、ホイール</translation>
    </message>
    <message>
        <source>Pan; zoom (over an axis, along it alone)</source>
        <translation>移動、拡大縮小（軸の上ではその軸だけ）</translation>
    </message>
    <message>
        <source>Right-click an axis</source>
        <translation>軸を右クリック</translation>
    </message>
    <message>
        <source>Linear or logarithmic scale</source>
        <translation>線形目盛と対数目盛を切り替え</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move the selected point, or the pointer</source>
        <translation>選択した点またはポインタを移動</translation>
    </message>
    <message>
        <source>The same, in fine steps</source>
        <translation>同じ操作を細かく</translation>
    </message>
    <message>
        <source>{ctrl}arrows</source>
        <translation>{ctrl}矢印キー</translation>
    </message>
    <message>
        <source>Add a point at the pointer</source>
        <translation>ポインタの位置に点を追加</translation>
    </message>
    <message>
        <source>Select the next or the previous point</source>
        <translation>次の点、前の点を選択</translation>
    </message>
    <message>
        <source>Remove the selected points</source>
        <translation>選択した点を削除</translation>
    </message>
    <message>
        <source>Exclude or restore the selected points</source>
        <translation>選択した点を除外、または戻す</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Pan; zoom</source>
        <translation>移動、拡大縮小</translation>
    </message>
    <message>
        <source>{shift}arrows; + and −</source>
        <translation>{shift}矢印キー、+ と −</translation>
    </message>
    <message>
        <source>Keys and gestures</source>
        <translation>キーとマウスの操作</translation>
    </message>
    <message>
        <source>Mouse on the plot</source>
        <translation>グラフ上のマウス操作</translation>
    </message>
    <message>
        <source>Keys on the plot</source>
        <translation>グラフ上のキー操作</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Something went wrong, but your work is kept. The details are in {path}</source>
        <translation>予期しないエラーが起きましたが、作業は保持されています。詳細: {path}</translation>
    </message>
    <message>
        <source>Something went wrong. The details are in {path}</source>
        <translation>問題が発生しました。詳細は {path} にあります</translation>
    </message>
    <message>
        <source>Your earlier unsaved work is under File ▸ Open recent.</source>
        <translation>以前の未保存の作業は「ファイル ▸ 最近使ったファイル」にあります。</translation>
    </message>
    <message>
        <source>Your work stays on screen, since it could not be kept. Save it first.</source>
        <translation>作業を保持できなかったため、画面に残しました。先に保存してください。</translation>
    </message>
    <message>
        <source>Replace it anyway</source>
        <translation>そのまま置き換える</translation>
    </message>
    <message>
        <source>Your unsaved work is not being kept. {reason}</source>
        <translation>未保存の作業を保持できていません。{reason}</translation>
    </message>
    <message>
        <source>A desktop entry is for Linux only.</source>
        <translation>デスクトップエントリは Linux 専用です。</translation>
    </message>
    <message>
        <source>No font is installed. On Debian or Ubuntu, run: sudo apt-get install fonts-dejavu-core</source>
        <translation>フォントがありません。Debian や Ubuntu では次を実行してください: sudo apt-get install fonts-dejavu-core</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>前のレッスン</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>貼り付けたセル</translation>
    </message>
    <message>
        <source>There is no table on the clipboard.</source>
        <translation>クリップボードに表がありません。</translation>
    </message>
    <message>
        <source>The points were read afresh, without your changes to them. Undo brings those back.</source>
        <translation>点を読み直したため、点への変更は含まれていません。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Curvewise project</source>
        <translation>Curvewise プロジェクト</translation>
    </message>
    <message>
        <source>Not saved: {name} was changed elsewhere since this window read it.</source>
        <translation>保存していません。このウィンドウで開いた後に、{name} がほかで変更されています。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>別の名前で保存…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>上書きする</translation>
    </message>
    <message>
        <source>Copied at full precision.</source>
        <translation>全桁をコピーしました。</translation>
    </message>
    <message>
        <source>Copied as an image.</source>
        <translation>画像としてコピーしました。</translation>
    </message>
    <message>
        <source>Plot and residuals</source>
        <translation>グラフと残差</translation>
    </message>
    <message>
        <source>Plot alone</source>
        <translation>グラフのみ</translation>
    </message>
    <message>
        <source>Choose M</source>
        <translation>M の選択</translation>
    </message>
    <message>
        <source>Choose λ</source>
        <translation>λ の選択</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Sampled curves</source>
        <translation>曲線のサンプル</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>重み空間</translation>
    </message>
    <message>
        <source>Sequential learning</source>
        <translation>逐次学習</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>バイアスとバリアンス</translation>
    </message>
    <message>
        <source>Equivalent kernel</source>
        <translation>等価カーネル</translation>
    </message>
    <message>
        <source>Coefficients side by side</source>
        <translation>係数の比較</translation>
    </message>
    <message>
        <source>Test error²</source>
        <translation>テスト誤差²</translation>
    </message>
    <message>
        <source>Bias² + variance</source>
        <translation>バイアス² + バリアンス</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>バリアンス</translation>
    </message>
    <message>
        <source>Bias²</source>
        <translation>バイアス²</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>二乗平均</translation>
    </message>
    <message>
        <source>Bias and variance against ln λ</source>
        <translation>ln λ に対するバイアスとバリアンス</translation>
    </message>
    <message>
        <source>Click to set λ</source>
        <translation>クリックで λ を設定</translation>
    </message>
    <message>
        <source>Bias and variance need a true curve, to draw many data sets from.</source>
        <translation>バイアスとバリアンスには、データ集合を何度も生成するための真の曲線が必要です。</translation>
    </message>
    <message>
        <source>Drawing and fitting many data sets…</source>
        <translation>多数のデータ集合を生成して当てはめています…</translation>
    </message>
    <message>
        <source>Over {sets} data sets with N = {count:,}. Click the chart to set λ.</source>
        <translation>N = {count:,} のデータ集合 {sets} 個の結果。クリックで λ を設定します。</translation>
    </message>
    <message>
        <source>Bias² {bias}
+ variance {variance}
+ noise {noise}
= {total}
Test error² {test}</source>
        <translation>バイアス² {bias}
+ バリアンス {variance}
+ ノイズ {noise}
= {total}
テスト誤差² {test}</translation>
    </message>
    <message>
        <source>{count} of the fits</source>
        <translation>うち {count} 本</translation>
    </message>
    <message>
        <source>Mean of {count}</source>
        <translation>{count} 本の平均</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Values to compare</source>
        <translation>比較する値</translation>
    </message>
    <message>
        <source>Values with commas between them; -inf is no penalty</source>
        <translation>値をカンマで区切って並べます。-inf は正則化なしです</translation>
    </message>
    <message>
        <source>Each M must be a whole number from 0 to {most}.</source>
        <translation>M はそれぞれ 0〜{most} の整数にしてください。</translation>
    </message>
    <message>
        <source>“{text}” is not a list of numbers.</source>
        <translation>「{text}」は数の並びではありません。</translation>
    </message>
    <message>
        <source>Errors against M</source>
        <translation>M に対する誤差</translation>
    </message>
    <message>
        <source>Evidence against M</source>
        <translation>M に対するエビデンス</translation>
    </message>
    <message>
        <source>Add points to compare degrees.</source>
        <translation>次数を比べるには点を追加してください。</translation>
    </message>
    <message>
        <source>Your own terms fix the number of coefficients, so there is no M to choose.</source>
        <translation>入力した項で係数の数が決まるため、選ぶ M はありません。</translation>
    </message>
    <message>
        <source>Expected between points</source>
        <translation>点の間で見込まれる誤差</translation>
    </message>
    <message>
        <source>Recommended: M = {degree}</source>
        <translation>推奨: M = {degree}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>更新中…</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>導出</translation>
    </message>
    <message>
        <source>The error to minimise</source>
        <translation>最小化する誤差関数</translation>
    </message>
    <message>
        <source>The error has two parts</source>
        <translation>誤差関数は2つの項の和</translation>
    </message>
    <message>
        <source>data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>正則化</translation>
    </message>
    <message>
        <source>At the minimum its slope is zero</source>
        <translation>最小点では勾配が 0</translation>
    </message>
    <message>
        <source>The equations for these points</source>
        <translation>この点に対する方程式</translation>
    </message>
    <message>
        <source>A is singular: of all the solutions, this is the smallest.</source>
        <translation>A は特異です。解のうちノルムが最小のものを示します。</translation>
    </message>
    <message>
        <source>Each power of ten in the condition number can cost ordinary arithmetic one of its 16 digits. Curvewise works with as many as it needs.</source>
        <translation>条件数が1桁増えるごとに、通常の演算では16桁のうち1桁が失われることがあります。Curvewise は必要なだけの桁数で計算します。</translation>
    </message>
    <message>
        <source>The uncertainty of the coefficients</source>
        <translation>係数の不確かさ</translation>
    </message>
    <message>
        <source>With Gaussian noise, likeliest means least E</source>
        <translation>ガウスノイズでは、尤度の最大化は E の最小化</translation>
    </message>
    <message>
        <source>Zero slope in β gives the noise</source>
        <translation>β についての勾配を 0 にするとノイズが決まる</translation>
    </message>
    <message>
        <source>Prior × likelihood gives the error of ridge</source>
        <translation>事前分布 × 尤度 からリッジ回帰の誤差関数へ</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>事前分布</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>尤度</translation>
    </message>
    <message>
        <source>where E has</source>
        <translation>ただし E では</translation>
    </message>
    <message>
        <source>A separate ridge fit with λ = α/β</source>
        <translation>λ = α/β で別に解いたリッジ回帰</translation>
    </message>
    <message>
        <source>Largest difference:</source>
        <translation>差の最大値:</translation>
    </message>
    <message>
        <source>The whole posterior is Gaussian</source>
        <translation>事後分布全体もガウス分布</translation>
    </message>
    <message>
        <source>The variance of a prediction</source>
        <translation>予測の分散</translation>
    </message>
    <message>
        <source>The model and its sums</source>
        <translation>モデルと各種の和</translation>
    </message>
    <message>
        <source>The constant term is left out.</source>
        <translation>定数項は除いています。</translation>
    </message>
    <message>
        <source>D is the identity matrix with a zero for the constant term, which is left unpenalised.</source>
        <translation>D は、正則化しない定数項の成分を 0 にした単位行列です。</translation>
    </message>
    <message>
        <source>v holds the coefficients of the scaled terms. Multiplying out gives w.</source>
        <translation>v は変換後の各項の係数です。展開すると w になります。</translation>
    </message>
    <message>
        <source>v holds the coefficients of u. Multiplying out gives w, those of x.</source>
        <translation>v は u の係数です。展開すると x の係数 w になります。</translation>
    </message>
    <message>
        <source>10-fold</source>
        <translation>10分割交差検証</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>RMS 誤差</translation>
    </message>
    <message>
        <source>Where to predict. It also follows the cursor on the plot</source>
        <translation>予測する位置。グラフ上のカーソルにも追従します</translation>
    </message>
    <message>
        <source>The kernel weighs the points, so it needs some.</source>
        <translation>カーネルは点に付ける重みなので、点が必要です。</translation>
    </message>
    <message>
        <source>The prediction at x is a weighted sum of the targets. Point at the plot to move x.</source>
        <translation>x での予測は目標値の重み付き和です。グラフを指すと x が動きます。</translation>
    </message>
    <message>
        <source>The fit is not unique, so the kernel exists only at the points.</source>
        <translation>解が一意でないため、カーネルは点の位置でのみ定まります。</translation>
    </message>
    <message>
        <source>Each point&apos;s weight</source>
        <translation>各点の重み</translation>
    </message>
    <message>
        <source>Σ weight × t = {value}</source>
        <translation>Σ 重み × t = {value}</translation>
    </message>
    <message>
        <source>Σ weight = {value}</source>
        <translation>Σ 重み = {value}</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Errors against ln λ</source>
        <translation>ln λ に対する誤差</translation>
    </message>
    <message>
        <source>Coefficients against ln λ</source>
        <translation>ln λ に対する係数</translation>
    </message>
    <message>
        <source>The second chart</source>
        <translation>右側のグラフ</translation>
    </message>
    <message>
        <source>Add points to compare penalties.</source>
        <translation>正則化の強さを比べるには点を追加してください。</translation>
    </message>
    <message>
        <source>Least validation error: {value}</source>
        <translation>検証誤差が最小: {value}</translation>
    </message>
    <message>
        <source>Greatest evidence: {value}</source>
        <translation>エビデンスが最大: {value}</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a point, and type its values</source>
        <translation>点を追加して値を入力します</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Sort by the current column; again to reverse. A click on a heading does the same</source>
        <translation>現在の列で並べ替えます。もう一度押すと逆順です。見出しのクリックでも同じです</translation>
    </message>
    <message>
        <source>Save this table as CSV</source>
        <translation>この表を CSV で保存します</translation>
    </message>
    <message>
        <source>Copy takes at most {most:,} rows. Use Export for more.</source>
        <translation>コピーできるのは {most:,} 行までです。それ以上は「書き出し」を使ってください。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>当てはめ値</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>“{text}” could be {small} or {large}. Type the one that you mean.</source>
        <translation>「{text}」は {small} とも {large} とも読めます。どちらかを入力してください。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>「{text}」は数ではありません。</translation>
    </message>
    <message>
        <source>“{text}” could be one number or two. Use a decimal point, or put a space after the comma.</source>
        <translation>「{text}」は1つの数とも2つの数とも読めます。小数点を使うか、カンマの後に空白を入れてください。</translation>
    </message>
    <message>
        <source>“{text}” is not a date like {origin}.</source>
        <translation>「{text}」は {origin} の形式の日付ではありません。</translation>
    </message>
    <message>
        <source>Give at most {most:,} values at a time.</source>
        <translation>一度に入力できる値は {most:,} 個までです。</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>外挿</translation>
    </message>
    <message>
        <source>± curve</source>
        <translation>± 曲線</translation>
    </message>
    <message>
        <source>± new point</source>
        <translation>± 新しい点</translation>
    </message>
    <message>
        <source>± mean of {count}</source>
        <translation>± {count} 回の平均</translation>
    </message>
    <message>
        <source>beyond the data</source>
        <translation>データの範囲外</translation>
    </message>
    <message>
        <source>none in range</source>
        <translation>範囲内になし</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x の下限</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x の上限</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>y from x</source>
        <translation>x から y</translation>
    </message>
    <message>
        <source>x from y</source>
        <translation>y から x</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>How often, in percent, such an interval holds the true value</source>
        <translation>この区間が真の値を含む割合 (%)</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>測定回数</translation>
    </message>
    <message>
        <source>How many new readings are averaged into each y</source>
        <translation>1 つの y に平均する新しい測定値の数</translation>
    </message>
    <message>
        <source>σ of a new reading</source>
        <translation>新しい測定値の σ</translation>
    </message>
    <message>
        <source>On the scale of the σ column. If empty, it is interpolated from the points&apos; σ</source>
        <translation>σ の列と同じ尺度で指定します。空欄なら各点の σ から補間します</translation>
    </message>
    <message>
        <source>as nearby</source>
        <translation>近くの点から</translation>
    </message>
    <message>
        <source>Type or paste values</source>
        <translation>値を入力または貼り付け</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測結果</translation>
    </message>
    <message>
        <source>Copy at full precision</source>
        <translation>全桁をコピーします</translation>
    </message>
    <message>
        <source>{count:,} left out. {why}</source>
        <translation>{count:,} 件を除きました。{why}</translation>
    </message>
    <message>
        <source>This fit gives no uncertainty, so there are no intervals.</source>
        <translation>この当てはめは不確かさを与えないため、区間はありません。</translation>
    </message>
    <message>
        <source>Sampled curves less their mean</source>
        <translation>サンプルした曲線と平均の差</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>本数</translation>
    </message>
    <message>
        <source>How many curves to draw, up to {most}</source>
        <translation>描く曲線の数（{most} 本まで）</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>引き直す</translation>
    </message>
    <message>
        <source>Take new random draws</source>
        <translation>乱数を引き直します</translation>
    </message>
    <message>
        <source>Posterior samples</source>
        <translation>事後分布のサンプル</translation>
    </message>
    <message>
        <source>Each curve is one w from the posterior. They fan out where points are few.</source>
        <translation>各曲線は事後分布から引いた1つの w です。点の少ない所で広がります。</translation>
    </message>
    <message>
        <source>Prior samples</source>
        <translation>事前分布のサンプル</translation>
    </message>
    <message>
        <source>Each curve is one w from the prior. Add a point to pin them.</source>
        <translation>各曲線は事前分布から引いた1つの w です。点を加えると絞られます。</translation>
    </message>
    <message>
        <source>±1 sd of the curve</source>
        <translation>曲線の ±1 標準偏差</translation>
    </message>
    <message>
        <source>Sample − mean</source>
        <translation>サンプル − 平均</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>観測済み</translation>
    </message>
    <message>
        <source>First {count} seen</source>
        <translation>最初の {count} 点</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>The curve&apos;s sd against the points seen</source>
        <translation>観測した点の数に対する曲線の標準偏差</translation>
    </message>
    <message>
        <source>Points seen</source>
        <translation>観測した点の数</translation>
    </message>
    <message>
        <source>How many of the points the posterior has seen</source>
        <translation>事後分布に取り込んだ点の数</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Go back to fewer points</source>
        <translation>点を減らします</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step through the points, or pause</source>
        <translation>点を順に取り込みます。もう一度押すと止まります</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Go on to more points</source>
        <translation>点を増やします</translation>
    </message>
    <message>
        <source>Add points, to learn from them one at a time.</source>
        <translation>1点ずつ学習するには、点を追加してください。</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} seen</source>
        <translation>{total:,} 点中 {count:,} 点</translation>
    </message>
    <message>
        <source>Each posterior is the prior for the next point. The points come in a shuffled order.</source>
        <translation>事後分布が次の点の事前分布になります。点はランダムな順に取り込みます。</translation>
    </message>
    <message>
        <source>Each posterior is the prior for the next point.</source>
        <translation>事後分布が次の点の事前分布になります。</translation>
    </message>
    <message>
        <source>The curve&apos;s sd, RMS over x</source>
        <translation>曲線の標準偏差（x についての RMS）</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>With no points, only the Bayesian method has something to show: its prior.</source>
        <translation>点がないとき表示できるのは、ベイズ推定の事前分布だけです。</translation>
    </message>
    <message>
        <source>This method gives one curve and has no prior, so it has no posterior.</source>
        <translation>この手法は曲線を1本だけ求め、事前分布を持たないので、事後分布もありません。</translation>
    </message>
    <message>
        <source>Use the Bayesian method</source>
        <translation>ベイズ推定にする</translation>
    </message>
    <message>
        <source>Put a prior on the coefficients</source>
        <translation>係数に事前分布を置きます</translation>
    </message>
    <message>
        <source>With w₀ unpenalised and no points, there is no prior to draw.</source>
        <translation>w₀ を正則化せず、点もないため、描ける事前分布がありません。</translation>
    </message>
    <message>
        <source>Penalise w₀ too</source>
        <translation>w₀ も正則化する</translation>
    </message>
    <message>
        <source>Let the prior cover w₀</source>
        <translation>事前分布に w₀ も含めます</translation>
    </message>
    <message>
        <source>Replace the points with a sample of a known curve. Undo brings them back</source>
        <translation>点を既知の曲線から生成したデータに置き換えます。「元に戻す」で復元できます</translation>
    </message>
    <message>
        <source>Generate a sample</source>
        <translation>データを生成</translation>
    </message>
    <message>
        <source>{name}, close up</source>
        <translation>{name}（拡大）</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>事後分布</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>尤度</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>事前分布</translation>
    </message>
    <message>
        <source>Ridge path</source>
        <translation>リッジの軌跡</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, to try other coefficients</source>
        <translation>ドラッグか矢印キーで別の係数を試せます</translation>
    </message>
    <message>
        <source>The posterior, close up</source>
        <translation>事後分布の拡大図</translation>
    </message>
    <message>
        <source>Coefficient across</source>
        <translation>横軸の係数</translation>
    </message>
    <message>
        <source>Coefficient upwards</source>
        <translation>縦軸の係数</translation>
    </message>
    <message>
        <source>The coefficient on this axis</source>
        <translation>この軸にとる係数</translation>
    </message>
    <message>
        <source>The probe&apos;s value of this coefficient</source>
        <translation>試行点でのこの係数の値</translation>
    </message>
    <message>
        <source>Probe across</source>
        <translation>試行点の横座標</translation>
    </message>
    <message>
        <source>Probe upwards</source>
        <translation>試行点の縦座標</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Put the probe on the minimum</source>
        <translation>試行点を最小点に置きます</translation>
    </message>
    <message>
        <source>Weight space needs two coefficients, and this model has one.</source>
        <translation>重み空間には係数が2つ必要ですが、このモデルには1つしかありません。</translation>
    </message>
    <message>
        <source>Raise M</source>
        <translation>M を上げる</translation>
    </message>
    <message>
        <source>Add a coefficient</source>
        <translation>係数を1つ増やします</translation>
    </message>
    <message>
        <source>{name} of scaled x</source>
        <translation>変換後の x の {name}</translation>
    </message>
    <message>
        <source>{name} of scaled terms</source>
        <translation>変換後の項の {name}</translation>
    </message>
    <message>
        <source>Contours at 1 and 2 sd. Drag the probe: can you beat the minimum?</source>
        <translation>等高線は標準偏差の1倍と2倍。試行点をドラッグして、最小値を下回れるか試しましょう。</translation>
    </message>
    <message>
        <source>Contours at 1 and 2 sd, with the other coefficients integrated out. Drag the probe: they follow at their best.</source>
        <translation>等高線は標準偏差の1倍と2倍（ほかの係数は周辺化）。試行点を動かすと、ほかの係数は最適値に追従します。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>試行点</translation>
    </message>
    <message>
        <source>E(w) {energy}
Least {least}</source>
        <translation>E(w) {energy}
最小 {least}</translation>
    </message>
    <message>
        <source>Logarithmic &amp;x axis</source>
        <translation>x 軸を対数にする(&amp;X)</translation>
    </message>
    <message>
        <source>Logarithmic &amp;y axis</source>
        <translation>y 軸を対数にする(&amp;Y)</translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <translation>クリックで点を追加</translation>
    </message>
    <message>
        <source>Arrows move, Enter adds, N selects; F1 lists all</source>
        <translation>矢印キーで移動、Enter で追加、N で選択（一覧は F1）</translation>
    </message>
    <message>
        <source>No points yet. Click anywhere to add one.</source>
        <translation>まだ点がありません。クリックして追加してください。</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Pinned: {settings}</source>
        <translation>残した曲線: {settings}</translation>
    </message>
    <message>
        <source>{name} (x is days since {origin})</source>
        <translation>{name}（x は {origin} からの日数）</translation>
    </message>
    <message>
        <source>±1 sd</source>
        <translation>±1 標準偏差</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>近似曲線</translation>
    </message>
    <message>
        <source>Prior mean</source>
        <translation>事前分布の平均</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>外挿</translation>
    </message>
    <message>
        <source>True curve</source>
        <translation>真の曲線</translation>
    </message>
    <message>
        <source>Likely outlier</source>
        <translation>外れ値の疑い</translation>
    </message>
    <message>
        <source>Plot of the points and the fitted curve</source>
        <translation>データ点と当てはめた曲線のグラフ</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Qt cannot load {libraries}. On Debian or Ubuntu, run: sudo apt-get install {packages}</source>
        <translation>Qt が {libraries} を読み込めません。Debian や Ubuntu では次を実行してください: sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>There is no display: DISPLAY is not set. “curvewise fit FILE” works without one.</source>
        <translation>ディスプレイがありません（DISPLAY が未設定）。「curvewise fit FILE」はディスプレイなしで動きます。</translation>
    </message>
    <message>
        <source>The display {display} cannot be opened. “curvewise fit FILE” works without one.</source>
        <translation>ディスプレイ {display} を開けません。「curvewise fit FILE」はディスプレイなしで動きます。</translation>
    </message>
    <message>
        <source>Fit of {y} against {x}</source>
        <translation>{x} に対する {y} の当てはめ</translation>
    </message>
    <message>
        <source>Made with Curvewise on {day}.</source>
        <translation>{day} に Curvewise で作成。</translation>
    </message>
    <message>
        <source>Data and method</source>
        <translation>データと手法</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Excluded points</source>
        <translation>除外した点</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準誤差</translation>
    </message>
    <message>
        <source>Statistics of the fit</source>
        <translation>当てはめの統計量</translation>
    </message>
    <message>
        <source>C code</source>
        <translation>C コード</translation>
    </message>
    <message>
        <source>And {count:,} more.</source>
        <translation>ほか {count:,} 点。</translation>
    </message>
    <message>
        <source>Rounded for reading. Copy gives every digit.</source>
        <translation>読みやすいように丸めています。コピーすると全桁が得られます。</translation>
    </message>
    <message>
        <source>Goodness of fit</source>
        <translation>当てはまりの良さ</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>式</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>丸めて表示</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>未更新</translation>
    </message>
    <message>
        <source>all points</source>
        <translation>全点での結果</translation>
    </message>
    <message>
        <source>terms left out</source>
        <translation>一部の項を省略</translation>
    </message>
    <message>
        <source>Too many digits to show here. Use Copy or Export.</source>
        <translation>桁数が多すぎて表示できません。コピーか書き出しを使ってください。</translation>
    </message>
    <message>
        <source>The coefficient of {term}, and its standard error</source>
        <translation>{term} の係数とその標準誤差</translation>
    </message>
    <message>
        <source>{name}, and its standard error</source>
        <translation>{name} とその標準誤差</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>The fit was cancelled, and what is shown is out of date</source>
        <translation>当てはめを中止したため、表示は古いままです</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 点</translation>
    </message>
    <message>
        <source>{count:,} points</source>
        <translation>{count:,} 点</translation>
    </message>
    <message>
        <source>, {count:,} excluded</source>
        <translation>、除外 {count:,} 点</translation>
    </message>
    <message>
        <source>(extrapolated)</source>
        <translation>（外挿）</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>「{text}」は整数ではありません。</translation>
    </message>
    <message>
        <source>Choose it from the data, and keep choosing as the data changes</source>
        <translation>データから自動で選び、データが変わるたびに選び直します</translation>
    </message>
    <message>
        <source>Automatic {name}</source>
        <translation>{name} を自動で選ぶ</translation>
    </message>
    <message>
        <source>The natural logarithm of the value above</source>
        <translation>上の値の自然対数</translation>
    </message>
    <message>
        <source>The points are locked. Switch off “Lock points” to change them.</source>
        <translation>点はロックされています。変更するには「点をロック」を解除してください。</translation>
    </message>
    <message>
        <source>The points changed meanwhile, so that edit was left out.</source>
        <translation>途中で点が変更されたため、その編集は行いませんでした。</translation>
    </message>
    <message>
        <source>Saved {names}.</source>
        <translation>{names} を保存しました。</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 0 to {most}, not {degree}.</source>
        <translation>次数は {degree} ではなく、0〜{most} の整数にしてください。</translation>
    </message>
    <message>
        <source>The term {term} is undefined at the point x = {x:.15g}, t = {t:.6g}.</source>
        <translation>項 {term} は点 x = {x:.15g}, t = {t:.6g} で定義されません。</translation>
    </message>
    <message>
        <source>{name} must be a number above zero, not {value}.</source>
        <translation>{name} は {value} ではなく、正の数にしてください。</translation>
    </message>
    <message>
        <source>The number of readings must be a whole number, 1 or more.</source>
        <translation>測定回数は 1 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>Fourier</source>
        <translation>フーリエ</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>ガウス</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>シグモイド</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多項式</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>項を入力</translation>
    </message>
    <message>
        <source>A formula may have at most {most} characters.</source>
        <translation>式は {most} 文字までです。</translation>
    </message>
    <message>
        <source>“{text}” is not a formula. Write it like 2*x, log(x)^3 or exp(-x/3).</source>
        <translation>「{text}」は式として読めません。2*x、log(x)^3、exp(-x/3) のように書いてください。</translation>
    </message>
    <message>
        <source>Give from 1 to {most} terms.</source>
        <translation>項は 1〜{most} 個にしてください。</translation>
    </message>
    <message>
        <source>Give one formula, without commas.</source>
        <translation>カンマを使わず、式を1つ入力してください。</translation>
    </message>
    <message>
        <source>A formula may nest at most {most} deep.</source>
        <translation>式の入れ子は {most} 段までです。</translation>
    </message>
    <message>
        <source>“{part}” is not allowed in a formula. Use x, numbers, pi, + - * / ^ and {functions}.</source>
        <translation>「{part}」は式に使えません。使えるのは x、数、pi、+ - * / ^ と {functions} です。</translation>
    </message>
    <message>
        <source>Without w₀ this model has no coefficients. Raise M.</source>
        <translation>w₀ を除くと係数がなくなります。M を上げてください。</translation>
    </message>
    <message>
        <source>There are no points to fit.</source>
        <translation>当てはめる点がありません。</translation>
    </message>
    <message>
        <source>A prediction needs a finite x.</source>
        <translation>予測には有限の x が必要です。</translation>
    </message>
    <message>
        <source>The level must lie between 0 and 100%.</source>
        <translation>水準は 0% より大きく 100% より小さくしてください。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乗法</translation>
    </message>
    <message>
        <source>Maximum likelihood</source>
        <translation>最尤推定</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>リッジ回帰</translation>
    </message>
    <message>
        <source>λ must be zero or more, not {value}.</source>
        <translation>λ は {value} ではなく、0 以上にしてください。</translation>
    </message>
    <message>
        <source>α and β are too far apart: α/β is beyond 1e±308.</source>
        <translation>α と β が離れすぎています。α/β が 1e±308 を超えます。</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>MAP推定</translation>
    </message>
    <message>
        <source>Bayesian</source>
        <translation>ベイズ推定</translation>
    </message>
    <message>
        <source>The values span too many orders of magnitude to be fitted.</source>
        <translation>値の桁の範囲が広すぎて、当てはめられません。</translation>
    </message>
    <message>
        <source>There are too few points for Auto to judge M well.</source>
        <translation>点が少なすぎて、M を自動ではうまく選べません。</translation>
    </message>
    <message>
        <source>The best M lies at the upper bound, {most}. Another basis may suit better.</source>
        <translation>最良の M が上限の {most} に達しました。別の基底のほうが合うかもしれません。</translation>
    </message>
    <message>
        <source>Auto needs more points to choose α and β, so they are unchanged.</source>
        <translation>α と β を自動で選ぶには点が足りないため、値は変えていません。</translation>
    </message>
    <message>
        <source>A flat curve has higher evidence still. Auto keeps the highest peak.</source>
        <translation>平らな曲線のほうがエビデンスは高くなりますが、最も高いピークを選びました。</translation>
    </message>
    <message>
        <source>The evidence has no peak for these points, so Auto stops at a bound.</source>
        <translation>この点ではエビデンスにピークがないため、探索範囲の端の値にしました。</translation>
    </message>
    <message>
        <source>Auto needs more points to choose λ, so λ is unchanged.</source>
        <translation>λ を自動で選ぶには点が足りないため、値は変えていません。</translation>
    </message>
    <message>
        <source>No penalty improves this fit, so Auto sets λ to its lower bound.</source>
        <translation>正則化しても改善しないため、λ を探索範囲の下限にしました。</translation>
    </message>
    <message>
        <source>A flat curve predicts best, so Auto sets λ to its upper bound.</source>
        <translation>平らな曲線の予測が最良なので、λ を探索範囲の上限にしました。</translation>
    </message>
    <message>
        <source>x has {expected} values but {name} has {found}.</source>
        <translation>x は {expected} 個ですが、{name} は {found} 個です。</translation>
    </message>
    <message>
        <source>{name} of point {number} is {value}, not a finite number.</source>
        <translation>{number} 番目の点の {name} は {value} で、有限の数ではありません。</translation>
    </message>
    <message>
        <source>σ of point {number} is {value:g}; it must be above zero.</source>
        <translation>{number} 番目の点の σ は {value:g} です。正の数にしてください。</translation>
    </message>
    <message>
        <source>{name} must be a one-dimensional list of real numbers.</source>
        <translation>{name} は実数の1次元の並びにしてください。</translation>
    </message>
    <message>
        <source>N must be from 0 to {most:,}, and the seed zero or more.</source>
        <translation>N は 0〜{most:,}、シードは 0 以上にしてください。</translation>
    </message>
    <message>
        <source>The noise must be zero or more, and the range of x must rise.</source>
        <translation>ノイズは 0 以上、x の範囲は小さい値から大きい値の順にしてください。</translation>
    </message>
    <message>
        <source>{formula} is undefined at x = {x:g}.</source>
        <translation>{formula} は x = {x:g} で定義されません。</translation>
    </message>
    <message>
        <source>the last line is cut off</source>
        <translation>最後の行が途中で切れている</translation>
    </message>
    <message>
        <source>“{label}” marks a summary</source>
        <translation>「{label}」は集計行</translation>
    </message>
    <message>
        <source>The residuals follow a pattern: the model misses something in the data.</source>
        <translation>残差に規則的なパターンがあります。モデルがデータの特徴を捉えきれていません。</translation>
    </message>
    <message>
        <source>The curve swings between the points: near x = {x} it reaches {y}, which is {size} beyond its neighbours.</source>
        <translation>点と点の間で曲線が大きく振れています。x = {x} 付近で {y} に達し、両隣の点から {size} はみ出します。</translation>
    </message>
    <message>
        <source>Likely outlier: line {number}.</source>
        <translation>外れ値の疑い: {number} 行目。</translation>
    </message>
    <message>
        <source>Likely outlier: point {number}.</source>
        <translation>外れ値の疑い: 点 {number}。</translation>
    </message>
    <message>
        <source>{count} likely outliers: lines {numbers}.</source>
        <translation>外れ値の疑い ({count} 点): {numbers} 行目。</translation>
    </message>
    <message>
        <source>{count} likely outliers: points {numbers}.</source>
        <translation>外れ値の疑い ({count} 点): 点 {numbers}。</translation>
    </message>
    <message>
        <source>“{path}” is a folder. Give the report a name.</source>
        <translation>「{path}」はフォルダーです。レポートの名前を指定してください。</translation>
    </message>
    <message>
        <source>{path} holds the data, which would be lost. Choose another name.</source>
        <translation>{path} は元のデータのファイルで、上書きすると失われます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Two outputs would go to {path}. Choose another name for one.</source>
        <translation>2 つの出力が同じ {path} に書き込まれます。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>This was saved by Curvewise 1.0, which did not keep what Auto chose. Auto has chosen again, and its choice may have changed.</source>
        <translation>これは自動の選択を保存しない Curvewise 1.0 で保存されました。自動で選び直したため、選択が変わっている可能性があります。</translation>
    </message>
    <message>
        <source>{names} names head {columns} columns, and are counted from the left.</source>
        <translation>{columns} 列に対して列名が {names} 個のため、左から順に対応させました。</translation>
    </message>
    <message>
        <source>{names} names head {columns} columns, so the columns are numbered instead.</source>
        <translation>{columns} 列に対して列名が {names} 個のため、列を番号で呼びます。</translation>
    </message>
    <message>
        <source>from line {line}</source>
        <translation>{line} 行目から</translation>
    </message>
    <message>
        <source>Table {number}: {title}</source>
        <translation>表 {number}: {title}</translation>
    </message>
    <message>
        <source>All, joined</source>
        <translation>すべてを結合</translation>
    </message>
    <message>
        <source>The file holds {count} tables. Which is to be fitted?</source>
        <translation>ファイルに表が {count} 個あります。どれを使いますか?</translation>
    </message>
    <message>
        <source>is named like an uncertainty</source>
        <translation>不確かさを表す名前</translation>
    </message>
    <message>
        <source>is mostly empty</source>
        <translation>ほとんど空</translation>
    </message>
    <message>
        <source>is constant</source>
        <translation>値が一定</translation>
    </message>
    <message>
        <source>only numbers the rows</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>The sheets together reach past the limit of {limit:,} cells. Save the table on its own, or as CSV.</source>
        <translation>シート全体で上限の {limit:,} セルを超えています。表だけを別に保存するか、CSV で保存してください。</translation>
    </message>
    <message>
        <source>At or below zero</source>
        <translation>0 以下</translation>
    </message>
    <message>
        <source>The method “{method}” cannot fit the model “{model}”.</source>
        <translation>手法「{method}」ではモデル「{model}」をフィットできません。</translation>
    </message>
</context>
</TS>
