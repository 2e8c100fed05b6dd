<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name></name>
    <message>
        <source>{problem}. See {command} --help.</source>
        <translation>{problem}。{command} --help を参照してください。</translation>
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
        <source>{command} takes no arguments.</source>
        <translation>{command} は引数を取りません。</translation>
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
        <source>Try {option}.</source>
        <translation>{option} を試してください。</translation>
    </message>
    <message>
        <source>Try --model auto, or see curvewise suggest for the whole ranking.</source>
        <translation>--model auto を試すか、curvewise suggest で全体の順位を確認してください。</translation>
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
        <source>--like is for a table. A project holds its own settings.</source>
        <translation>--like は表に使います。プロジェクトは自身の設定を持っています。</translation>
    </message>
    <message>
        <source>A project holds its own series. Give it as the only FILE.</source>
        <translation>プロジェクトは自身の系列を持っています。FILE にはそれだけを指定してください。</translation>
    </message>
    <message>
        <source>{question} Add one of: {answers}</source>
        <translation>{question} 次のいずれかを付けてください: {answers}</translation>
    </message>
    <message>
        <source>Of {count} sheets, only “{name}” was read. Choose with --sheet or --each-sheet.</source>
        <translation>{count} 枚のシートのうち「{name}」だけを読み込みました。--sheet または --each-sheet で選べます。</translation>
    </message>
    <message>
        <source>No error bars are drawn. {why}</source>
        <translation>誤差棒は描かれません。{why}</translation>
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
        <source>Give --model {name} or --degree, not both.</source>
        <translation>--model {name} と --degree は、どちらか一方だけを指定してください。</translation>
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
        <source>Give --sigma or --weights, not both.</source>
        <translation>--sigma と --weights は、どちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>Give the formula with --model or with --formula, not both.</source>
        <translation>数式は --model と --formula のどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>At character {place} of the formula: {problem}</source>
        <translation>数式の {place} 文字目: {problem}</translation>
    </message>
    <message>
        <source>“{text}” is neither a model&apos;s name nor a formula of x. Try {names}, or see curvewise models.</source>
        <translation>「{text}」はモデル名でも x の数式でもありません。{names} を試すか、curvewise models を参照してください。</translation>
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
        <source>line {number}</source>
        <translation>{number} 行目</translation>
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
        <source>Degree</source>
        <translation>次数</translation>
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
        <source>The root mean square of the residuals, in the units of y</source>
        <translation>残差の二乗平均平方根（y の単位）</translation>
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
        <source>The share of the variation in y that the curve explains</source>
        <translation>y の変動のうち曲線が説明する割合</translation>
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
        <source>Lack of fit F</source>
        <translation>不適合度 F</translation>
    </message>
    <message>
        <source>How far the replicates&apos; means miss the curve, over their own scatter; on {lack:.4g} and {pure} degrees of freedom</source>
        <translation>繰り返し測定の平均と曲線のずれを、測定のばらつきで割った値。自由度は {lack:.4g} と {pure}</translation>
    </message>
    <message>
        <source>Lack of fit p</source>
        <translation>不適合度 p</translation>
    </message>
    <message>
        <source>Below 0.05, the curve misses the replicates by more than their scatter explains</source>
        <translation>0.05 未満なら、曲線と繰り返し測定のずれはばらつきでは説明できません</translation>
    </message>
    <message>
        <source>LOD</source>
        <translation>検出限界</translation>
    </message>
    <message>
        <source>Limit of detection: 3.3 s/|slope|, with s the sd of a reading at the lowest x</source>
        <translation>検出限界: 3.3 s/|傾き|。s は最小の x での測定 1 回の標準偏差</translation>
    </message>
    <message>
        <source>LOQ</source>
        <translation>定量限界</translation>
    </message>
    <message>
        <source>Limit of quantitation: 10 s/|slope|</source>
        <translation>定量限界: 10 s/|傾き|</translation>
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
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Relative weights for noise that grows with x, or with the fitted y</source>
        <translation>x またはフィットした y とともに大きくなるノイズのための相対的な重み</translation>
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
        <source>The formula itself would be off by up to {error} in {target}, so the curve is written in another form: {form}.</source>
        <translation>式のままでは{target}で最大 {error} ずれるため、曲線を別の形式で書きました: {form}。</translation>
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
        <source>Export in double, or measure x from a nearer origin.</source>
        <translation>double でエクスポートするか、より近い原点から x を測ってください。</translation>
    </message>
    <message>
        <source>A step of the formula overflows or loses digits there. Measure x from a nearer origin, or write the formula another way.</source>
        <translation>式の途中で桁あふれか桁落ちが起きます。x をもっと近い原点から測るか、式を別の形に書いてください。</translation>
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
        <source>The table is too long for one formula, so this is a block of cells. Paste it at {cell}.</source>
        <translation>表が長くて 1 つの数式に収まらないため、セルの範囲として出力しました。{cell} に貼り付けてください。</translation>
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
        <source>Table of cubic pieces</source>
        <translation>区分 3 次式の表</translation>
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
        <source>λ: the price of large coefficients. Ridge adds ½ λ‖w‖² to ½ SSE, and lasso ½ λ Σ|wⱼ|</source>
        <translation>λ: 大きな係数へのペナルティ。½ SSE に、リッジは ½ λ‖w‖² を、ラッソは ½ λ Σ|wⱼ| を加えます</translation>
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
        <source>Functions</source>
        <translation>関数の数</translation>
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
        <source>Gaussian basis</source>
        <translation>ガウス基底</translation>
    </message>
    <message>
        <source>Sigmoid basis</source>
        <translation>シグモイド基底</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>高調波の数</translation>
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
        <source>Set aside</source>
        <translation>重み 0 の点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>データ点</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>診断</translation>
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
        <source>This is too much for one project. Choose fewer series.</source>
        <translation>1 つのプロジェクトには多すぎます。系列を減らしてください。</translation>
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
        <source>There is no column for x, so x is the row number.</source>
        <translation>x にする列がないため、行番号を x とします。</translation>
    </message>
    <message>
        <source>x or y must use a column of the table.</source>
        <translation>x か y のどちらかには表の列を使ってください。</translation>
    </message>
    <message>
        <source>“{name}” {reason}, and was passed over.</source>
        <translation>「{name}」は{reason}なので使っていません。</translation>
    </message>
    <message>
        <source>“{name}” only restates x, and was passed over.</source>
        <translation>「{name}」は x の言い換えなので使っていません。</translation>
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
        <source>σ can be carried only through a formula of one column. Give σ as a formula in the units of y, such as {example}.</source>
        <translation>σ を伝播できるのは、1つの列だけを使う式です。σ を y の単位の式で指定してください（例: {example}）。</translation>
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
        <source>“{name}” is read as fractions: 50% is 0.5.</source>
        <translation>「{name}」は割合として読み込みます（50% は 0.5）。</translation>
    </message>
    <message>
        <source>σ is {formula}, in the units of y.</source>
        <translation>σ は {formula} です（y の単位）。</translation>
    </message>
    <message>
        <source>The fit is in terms of {role} = {formula}.</source>
        <translation>{role} = {formula} の値で当てはめます。</translation>
    </message>
    <message>
        <source>σ is that of “{name}”, carried through the formula.</source>
        <translation>σ は「{name}」の σ を式で伝播した値です。</translation>
    </message>
    <message>
        <source>{formula} is undefined</source>
        <translation>{formula} が定義されません</translation>
    </message>
    <message>
        <source>the formula leaves no positive, finite σ</source>
        <translation>式による σ が正の有限値になりません</translation>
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
        <source>“{name}” is a 12-hour clock, and counts on past 12:59.</source>
        <translation>「{name}」は 12 時間制のため、12:59 以降も続けて数えます。</translation>
    </message>
    <message>
        <source>“{name}” steps back, and is taken to stay in one day.</source>
        <translation>「{name}」は途中で時刻が戻りますが、同じ日として扱います。</translation>
    </message>
    <message>
        <source>Only some dates in “{name}” are text. The others may have day and month swapped.</source>
        <translation>「{name}」の日付は一部だけが文字列です。ほかの日付は日と月が入れ替わっている可能性があります。</translation>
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
        <source>a summary of the rows above</source>
        <translation>上の行の集計</translation>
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
        <source>Line {line} has more cells than the table has columns.</source>
        <translation>{line} 行目は、表の列数よりセルが多くなっています。</translation>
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
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Read the file again. Unchanged rows keep their exclusions</source>
        <translation>ファイルを読み直します。変わっていない行の除外は残ります</translation>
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
        <source>Export the sa&amp;me again…</source>
        <translation>前回と同じものを書き出す(&amp;M)…</translation>
    </message>
    <message>
        <source>Write each table, code, figure and report that was exported before</source>
        <translation>前に書き出した表、コード、図、レポートをすべて書き出します</translation>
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
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Curvewise</source>
        <translation>Curvewise について(&amp;A)</translation>
    </message>
    <message>
        <source>Lower {name}</source>
        <translation>{name} を減らす</translation>
    </message>
    <message>
        <source>Raise {name}</source>
        <translation>{name} を増やす</translation>
    </message>
    <message>
        <source>Next series</source>
        <translation>次の系列</translation>
    </message>
    <message>
        <source>Previous series</source>
        <translation>前の系列</translation>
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
        <source>Ranking of models</source>
        <translation>モデルの順位</translation>
    </message>
    <message>
        <source>Pin this fit</source>
        <translation>この曲線を残す</translation>
    </message>
    <message>
        <source>Keep this curve on the plot, to compare it with the next</source>
        <translation>この曲線をグラフに残して、次の曲線と比べます</translation>
    </message>
    <message>
        <source>Name of the pinned fit</source>
        <translation>残した曲線の名前</translation>
    </message>
    <message>
        <source>Type a new name</source>
        <translation>新しい名前を入力</translation>
    </message>
    <message>
        <source>Remove pin</source>
        <translation>残した曲線を削除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Lower BIC is better, and a lead of 10 is clear.</source>
        <translation>BIC は小さいほど良く、差が 10 あれば明確です。</translation>
    </message>
    <message>
        <source>Pinned: {name}</source>
        <translation>残した曲線: {name}</translation>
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
        <source>Beyond the book</source>
        <translation>実際の測定へ</translation>
    </message>
    <message>
        <source>Chapter 1: Introduction</source>
        <translation>第1章 序論</translation>
    </message>
    <message>
        <source>Chapter 3: Linear models for regression</source>
        <translation>第3章 線形回帰モデル</translation>
    </message>
    <message>
        <source>Chapter 6: Kernel methods</source>
        <translation>第6章 カーネル法</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>第{number}章</translation>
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
        <source>Sho&amp;w</source>
        <translation>表示する層(&amp;W)</translation>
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
        <source>Or type a formula: {example}</source>
        <translation>式も入力できます: {example}</translation>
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
        <source>The column along the horizontal axis, or a formula such as {example}</source>
        <translation>横軸にする列、または {example} のような式</translation>
    </message>
    <message>
        <source>The column to fit, or a formula such as {example}</source>
        <translation>当てはめる列、または {example} のような式</translation>
    </message>
    <message>
        <source>A rule for noise that grows with x or y, or a column with each point&apos;s σ</source>
        <translation>x や y とともに大きくなるノイズのための規則、または各点の σ の列</translation>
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
        <source>α  prior</source>
        <translation>α  事前精度</translation>
    </message>
    <message>
        <source>α: the prior&apos;s precision; a larger α expects smaller coefficients</source>
        <translation>α: 事前精度。大きいほど小さな係数を想定します</translation>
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
        <source>Scale the noise of these same points</source>
        <translation>同じ点のまま、ノイズの大きさを変えます</translation>
    </message>
    <message>
        <source>Formula of the true curve</source>
        <translation>真の曲線の数式</translation>
    </message>
    <message>
        <source>These points come with the lesson. Generate draws new ones.</source>
        <translation>レッスンに付属の点です。「生成」で新しい点を作れます。</translation>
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
        <source>Save with table and record…</source>
        <translation>表と記録も一緒に保存…</translation>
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
        <source>Tolerance ±</source>
        <translation>許容誤差 ±</translation>
    </message>
    <message>
        <source>The most that the result may differ from the fitted curve, in units of y</source>
        <translation>結果とフィットした曲線との差の上限 (y の単位)</translation>
    </message>
    <message>
        <source>Scale ×</source>
        <translation>倍率 ×</translation>
    </message>
    <message>
        <source>The function returns y times this: 100 gives hundredths</source>
        <translation>関数は y にこの値を掛けて返します。100 なら 0.01 単位です</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検証中…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>x 軸ラベル</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>y 軸ラベル</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>A new reading</source>
        <translation>新しい測定値</translation>
    </message>
    <message>
        <source>Where the true curve lies, or where a new reading will fall</source>
        <translation>真の曲線がある範囲か、新しい測定値が入る範囲か</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>In a free corner</source>
        <translation>空いている隅</translation>
    </message>
    <message>
        <source>Above the plot</source>
        <translation>プロットの上</translation>
    </message>
    <message>
        <source>Equation on the plot</source>
        <translation>式を図に入れる</translation>
    </message>
    <message>
        <source>Grid, grey sides and outlier rings</source>
        <translation>グリッド・外挿域・外れ値の輪</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>エラーバー</translation>
    </message>
    <message>
        <source>A column of ± lengths, which weights nothing. Automatic draws σ, if there is one</source>
        <translation>± の長さを収めた列。重み付けには使いません。「自動」は σ があればそれを描きます</translation>
    </message>
    <message>
        <source>Error bars of {name}</source>
        <translation>{name} のエラーバー</translation>
    </message>
    <message>
        <source>Legend and more</source>
        <translation>凡例など</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Type a space to leave this entry out</source>
        <translation>空白を入力するとこの項目を省きます</translation>
    </message>
    <message>
        <source>{width} × {height} pixels.</source>
        <translation>{width} × {height} ピクセル。</translation>
    </message>
    <message>
        <source>This curve has no equation short enough to print.</source>
        <translation>この曲線には、図に載せられる短い式がありません。</translation>
    </message>
    <message>
        <source>This fit has no band.</source>
        <translation>この当てはめには帯がありません。</translation>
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
        <source>Folder for the exports</source>
        <translation>書き出し先のフォルダー</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>{names} already exist. Replace them?</source>
        <translation>{names} はすでにあります。置き換えますか?</translation>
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
        <translation>点</translation>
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
        <source>Type a value to fix it there</source>
        <translation>値を入力すると、その値に固定します</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Hold this value, and fit the others</source>
        <translation>この値を固定し、残りをフィットします</translation>
    </message>
    <message>
        <source>Try other values</source>
        <translation>他の値を試す</translation>
    </message>
    <message>
        <source>Slide to see what the parameter does</source>
        <translation>スライドしてパラメータの働きを確かめます</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>Same sign as the others</source>
        <translation>他と同じ符号</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>+ Derived value</source>
        <translation>+ 導出値</translation>
    </message>
    <message>
        <source>A name and a formula of the parameters. Empty the box to remove the value</source>
        <translation>名前とパラメータの式。空にすると削除します</translation>
    </message>
    <message>
        <source>Derived value</source>
        <translation>導出値</translation>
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
        <source>Drag along the x axis</source>
        <translation>x 軸に沿ってドラッグ</translation>
    </message>
    <message>
        <source>Fit only that range</source>
        <translation>その範囲だけを当てはめる</translation>
    </message>
    <message>
        <source>Click a legend entry</source>
        <translation>凡例の項目をクリック</translation>
    </message>
    <message>
        <source>Hide or show that layer</source>
        <translation>その層の表示を切り替え</translation>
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
        <source>Try</source>
        <translation>試してみよう</translation>
    </message>
    <message>
        <source>Start this lesson again</source>
        <translation>このレッスンを最初の状態に戻します</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>前のレッスン</translation>
    </message>
    <message>
        <source>Next, {number} of {count}</source>
        <translation>次へ（{number}/{count}）</translation>
    </message>
    <message>
        <source>The last of {count}</source>
        <translation>全{count}回の最後</translation>
    </message>
    <message>
        <source>New to curve fitting?</source>
        <translation>曲線フィッティングは初めてですか？</translation>
    </message>
    <message>
        <source>Start with lesson 1</source>
        <translation>レッスン1から始める</translation>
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
        <source>A project holds its own series. Open it without other files.</source>
        <translation>プロジェクトは自身の系列を持っています。ほかのファイルとは別に開いてください。</translation>
    </message>
    <message>
        <source>There is no table on the clipboard.</source>
        <translation>クリップボードに表がありません。</translation>
    </message>
    <message>
        <source>{name} has changed since it was read.</source>
        <translation>{name} は読み込んだ後に変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Start fresh</source>
        <translation>初めからやり直す</translation>
    </message>
    <message>
        <source>The header is that of {name}, so its columns, model and export settings are kept.</source>
        <translation>見出しが {name} と同じなので、列、モデル、書き出しの設定を引き継ぎました。</translation>
    </message>
    <message>
        <source>Export the same again…</source>
        <translation>前回と同じものを書き出す…</translation>
    </message>
    <message>
        <source>Reloaded. Excluded rows that changed or went: {count}.</source>
        <translation>再読み込みしました。除外していた行のうち {count} 行は、変更または削除されていました。</translation>
    </message>
    <message>
        <source>Reloaded. Unchanged rows keep their exclusions.</source>
        <translation>再読み込みしました。変わっていない行の除外は残っています。</translation>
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
        <source>Ridge and lasso</source>
        <translation>リッジとラッソ</translation>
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
        <source>Measured</source>
        <translation>実測</translation>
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
        <source>Mean squares on new points, averaged over {sets} data sets with N = {count:,}.</source>
        <translation>新しい点での平均二乗誤差を、N = {count:,} のデータ {sets} 組で平均した値です。</translation>
    </message>
    <message>
        <source>The test error in the results is a root, and of one data set.</source>
        <translation>結果欄のテスト誤差は、1組についての平方根です。</translation>
    </message>
    <message>
        <source>Bias² {bias}
+ variance {variance}
+ noise {noise}
= {total} (measured: {test})</source>
        <translation>バイアス² {bias}
+ バリアンス {variance}
+ ノイズ {noise}
= {total}（実測 {test}）</translation>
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
        <source>Enlarge</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Give this panel the room of the plot too (F9)</source>
        <translation>このパネルをグラフの場所まで広げます (F7)</translation>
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
        <source>Section</source>
        <translation>節</translation>
    </message>
    <message>
        <source>Go to a part of the derivation</source>
        <translation>導出の各節へ移動します</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>1行ずつ</translation>
    </message>
    <message>
        <source>Show one line at a time</source>
        <translation>1行ずつ表示します</translation>
    </message>
    <message>
        <source>Previous line (←)</source>
        <translation>前の行 (←)</translation>
    </message>
    <message>
        <source>Next line (→)</source>
        <translation>次の行 (→)</translation>
    </message>
    <message>
        <source>The error to minimise</source>
        <translation>最小化する誤差関数</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The prior</source>
        <translation>事前分布</translation>
    </message>
    <message>
        <source>The likelihood</source>
        <translation>尤度</translation>
    </message>
    <message>
        <source>Bayes’ theorem</source>
        <translation>ベイズの定理</translation>
    </message>
    <message>
        <source>Take the logarithm</source>
        <translation>対数をとる</translation>
    </message>
    <message>
        <source>MAP is ridge</source>
        <translation>MAP推定はリッジ回帰</translation>
    </message>
    <message>
        <source>Set its slope to zero</source>
        <translation>勾配を 0 とおく</translation>
    </message>
    <message>
        <source>Add the penalty</source>
        <translation>正則化項を加える</translation>
    </message>
    <message>
        <source>The equations for these points</source>
        <translation>このデータの正規方程式</translation>
    </message>
    <message>
        <source>Uncertainty of w</source>
        <translation>w の不確かさ</translation>
    </message>
    <message>
        <source>The likeliest noise</source>
        <translation>ノイズの最尤推定</translation>
    </message>
    <message>
        <source>The whole posterior</source>
        <translation>事後分布の全体</translation>
    </message>
    <message>
        <source>Predictive variance</source>
        <translation>予測分散</translation>
    </message>
    <message>
        <source>The evidence</source>
        <translation>エビデンス</translation>
    </message>
    <message>
        <source>SSE is the sum of the squared errors. All numbers are those of the fit on show.</source>
        <translation>SSE は誤差の二乗和です。数値はすべて表示中の当てはめのものです。</translation>
    </message>
    <message>
        <source>The error E is half of SSE. The half cancels when we differentiate.</source>
        <translation>誤差 E は SSE の半分です。1/2 は微分すると消えます。</translation>
    </message>
    <message>
        <source>Differentiate by each coefficient i, by the chain rule, and set that to zero.</source>
        <translation>連鎖律により i 番目の係数で微分し、0 とおきます。</translation>
    </message>
    <message>
        <source>Write out y, swap the two sums, and move the targets to the right.</source>
        <translation>y を代入して和の順序を入れ替え、目標値を右辺へ移します。</translation>
    </message>
    <message>
        <source>The sums over the points are plain numbers. Call them aᵢⱼ and Tᵢ.</source>
        <translation>点についての和はただの数です。これを aᵢⱼ、Tᵢ とおきます。</translation>
    </message>
    <message>
        <source>That is P linear equations. The matrix A holds the aᵢⱼ, and the vector T the Tᵢ.</source>
        <translation>P 元の連立一次方程式です。aᵢⱼ を並べた行列を A、Tᵢ を並べたベクトルを T とします。</translation>
    </message>
    <message>
        <source>Where A has an inverse, this is the least-squares solution.</source>
        <translation>A に逆行列があれば、これが最小二乗解です。</translation>
    </message>
    <message>
        <source>Large coefficients now cost something too. λ sets how much.</source>
        <translation>大きな係数にも罰則を課します。その強さが λ です。</translation>
    </message>
    <message>
        <source>Only one term of the penalty holds coefficient i.</source>
        <translation>正則化項のうち、i 番目の係数を含む項は1つだけです。</translation>
    </message>
    <message>
        <source>Add that to the slope found above.</source>
        <translation>これを上で求めた勾配に加えます。</translation>
    </message>
    <message>
        <source>So λ joins the diagonal of A. With λ &gt; 0 there is always one solution.</source>
        <translation>A の対角に λ が加わります。λ &gt; 0 なら解は必ず1つに定まります。</translation>
    </message>
    <message>
        <source>The error pulls on each penalised coefficient with g, which is minus its slope.</source>
        <translation>誤差は、正則化される各係数を g の力で引きます。g は勾配の符号を変えたものです。</translation>
    </message>
    <message>
        <source>Away from zero, the penalty pulls back equally hard at any size. The two balance.</source>
        <translation>0 以外では、正則化項は係数の大きさによらず同じ力で引き戻し、両者がつり合います。</translation>
    </message>
    <message>
        <source>At zero the penalty has a corner, which holds against any weaker pull.</source>
        <translation>0 では正則化項に角があり、これより弱い力では係数は動きません。</translation>
    </message>
    <message>
        <source>The solution and its pulls, as they are now.</source>
        <translation>現在の解と、各係数を引く力です。</translation>
    </message>
    <message>
        <source>The sums and the solution, as they are now.</source>
        <translation>現在の和と解です。</translation>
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
        <source>σ gives the noise, so none is estimated. χ² should be near N − P.</source>
        <translation>ノイズは σ で与えられるため推定しません。χ² は N − P に近いはずです。</translation>
    </message>
    <message>
        <source>s² estimates the noise’s variance. Fitting has used up P degrees of freedom.</source>
        <translation>s² はノイズの分散の推定値です。当てはめで自由度を P 個使っています。</translation>
    </message>
    <message>
        <source>Before any data, the density p of the coefficients is a Gaussian 𝒩 about zero, of precision α.</source>
        <translation>データを見る前の係数の密度 p を、平均 0、事前精度 α のガウス分布 𝒩 とします。</translation>
    </message>
    <message>
        <source>Each target is the curve plus independent Gaussian noise 𝒩 of precision β. So the density p of all the targets t is a product.</source>
        <translation>各目標値は、曲線に精度 β の独立なガウスノイズ 𝒩 を加えたものです。よって目標値全体 t の密度 p は積になります。</translation>
    </message>
    <message>
        <source>The exponents add up to SSE.</source>
        <translation>指数を足し合わせると SSE が現れます。</translation>
    </message>
    <message>
        <source>The posterior is likelihood × prior, over a number that makes its total 1.</source>
        <translation>事後分布は、尤度 × 事前分布を、全体が 1 になる数で割ったものです。</translation>
    </message>
    <message>
        <source>The logarithm turns products into sums, and peaks at the same place.</source>
        <translation>対数をとると積は和になり、最大となる位置は変わりません。</translation>
    </message>
    <message>
        <source>Only SSE depends on {w}, so the likeliest curve has the least SSE.</source>
        <translation>{w} に依存するのは SSE だけなので、最尤の曲線は SSE が最小の曲線です。</translation>
    </message>
    <message>
        <source>Drop the terms that do not depend on {w}: they cannot move the peak.</source>
        <translation>{w} に依存しない項は最大の位置を変えないので省きます。</translation>
    </message>
    <message>
        <source>Take out the factor −β. The posterior is greatest where the bracket is least.</source>
        <translation>−β でくくります。括弧の中が最小のとき、事後分布は最大です。</translation>
    </message>
    <message>
        <source>The bracket is the error of ridge, whose penalty has the weight λ.</source>
        <translation>括弧の中は、正則化係数を λ としたリッジ回帰の誤差です。</translation>
    </message>
    <message>
        <source>A separate ridge fit with that λ gives the same w.</source>
        <translation>この λ で別に解いたリッジ回帰も、同じ w を与えます。</translation>
    </message>
    <message>
        <source>Now differentiate the log likelihood by β.</source>
        <translation>次に対数尤度を β で微分します。</translation>
    </message>
    <message>
        <source>The likeliest noise is the mean squared error. Its root is the band’s sd.</source>
        <translation>ノイズの分散の最尤推定は平均二乗誤差です。その平方根が帯の標準偏差です。</translation>
    </message>
    <message>
        <source>That is too small on average, since the curve has absorbed some of the noise. The larger sd s allows for the coefficients that were fitted.</source>
        <translation>曲線がノイズの一部を吸収するため、これは平均的に小さすぎます。当てはめた係数の数を考慮すると、より大きな標準偏差 s になります。</translation>
    </message>
    <message>
        <source>The curve hits every point, so nothing is left to estimate the noise’s sd s.</source>
        <translation>曲線がすべての点を通るため、ノイズの標準偏差 s は推定できません。</translation>
    </message>
    <message>
        <source>E is quadratic, so the posterior is Gaussian, with mean m and covariance S.</source>
        <translation>E は二次式なので、事後分布は平均 m、共分散 S のガウス分布です。</translation>
    </message>
    <message>
        <source>The curve’s own variance at x. The vector φ holds the model’s terms there.</source>
        <translation>x での曲線自体の分散です。ベクトル φ は、そこでのモデルの各項の値です。</translation>
    </message>
    <message>
        <source>A new point adds its noise, so the band is never narrower than that.</source>
        <translation>新しい点にはノイズが加わるため、帯がノイズより狭くなることはありません。</translation>
    </message>
    <message>
        <source>The divisor in Bayes’ theorem: how probable the data is, over all coefficients.</source>
        <translation>ベイズの定理の分母です。あらゆる係数にわたる、データの確からしさを表します。</translation>
    </message>
    <message>
        <source>The integral is Gaussian. With E at its least, it rewards a close fit, and the determinant charges for each coefficient that the data must pin down.</source>
        <translation>ガウス積分で求まります。E は最小値で、よく当てはまるほど有利です。行列式は、データで決める係数が多いほど不利に働きます。</translation>
    </message>
    <message>
        <source>Term by term, for this data. Higher is better.</source>
        <translation>このデータでの各項の値です。大きいほど良いモデルです。</translation>
    </message>
    <message>
        <source>Largest difference:</source>
        <translation>差の最大値:</translation>
    </message>
    <message>
        <source>There are N points. Point n has the input xₙ, the target tₙ and the sd σₙ.</source>
        <translation>点は N 個あります。n 番目の点の入力を xₙ、目標値を tₙ、標準偏差を σₙ とします。</translation>
    </message>
    <message>
        <source>There are N points. Point n has the input xₙ and the target tₙ.</source>
        <translation>点は N 個あります。n 番目の点の入力を xₙ、目標値を tₙ とします。</translation>
    </message>
    <message>
        <source>The curve y is a polynomial of degree M. The vector {w} holds its P coefficients, one for each power j.</source>
        <translation>曲線 y は M 次の多項式です。ベクトル {w} は、次数 j ごとの P 個の係数です。</translation>
    </message>
    <message>
        <source>The curve y is a weighted sum of them. The vector {w} holds its P coefficients.</source>
        <translation>曲線 y はそれらの重み付き和です。ベクトル {w} は P 個の係数です。</translation>
    </message>
    <message>
        <source>Multiplying out v gives w, the coefficients of x as you gave it.</source>
        <translation>v の式を展開すると、元の x についての係数 w が得られます。</translation>
    </message>
    <message>
        <source>The constant term is left out.</source>
        <translation>定数項は除いています。</translation>
    </message>
    <message>
        <source>The size of the coefficients is their sum of squares. I is the identity matrix.</source>
        <translation>係数の大きさは二乗和で測ります。I は単位行列です。</translation>
    </message>
    <message>
        <source>D is the identity matrix with a zero for the constant term, which is left unpenalised.</source>
        <translation>D は、正則化しない定数項の成分を 0 にした単位行列です。</translation>
    </message>
    <message>
        <source>The basis function φ of number j has the centre μⱼ and the width h.</source>
        <translation>j 番目の基底関数 φ の中心を μⱼ、幅を h とします。</translation>
    </message>
    <message>
        <source>The basis functions φ, numbered by j, are harmonics k of the angle θ.</source>
        <translation>基底関数 φ（番号 j）は、角 θ の k 次の調和関数です。</translation>
    </message>
    <message>
        <source>The basis functions φ, numbered by j, are your scaled terms.</source>
        <translation>基底関数 φ（番号 j）は、入力した項をスケーリングしたものです。</translation>
    </message>
    <message>
        <source>The basis functions φ, numbered by j, are your terms.</source>
        <translation>基底関数 φ（番号 j）は、入力した項です。</translation>
    </message>
    <message>
        <source>u is x, scaled to lie within [−1, 1].</source>
        <translation>u は、x を [−1, 1] に収まるようスケーリングしたものです。</translation>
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
        <source>|wⱼ|: below the chart it is exactly 0</source>
        <translation>|wⱼ|: グラフの下に出ると厳密に 0</translation>
    </message>
    <message>
        <source>Least validation error at ln λ = {value}</source>
        <translation>検証誤差は ln λ = {value} で最小</translation>
    </message>
    <message>
        <source>Greatest evidence at ln λ = {value}</source>
        <translation>エビデンスは ln λ = {value} で最大</translation>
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
        <source>Residual, %</source>
        <translation>残差 (%)</translation>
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
        <source>below the standards</source>
        <translation>標準の範囲より下</translation>
    </message>
    <message>
        <source>above the standards</source>
        <translation>標準の範囲より上</translation>
    </message>
    <message>
        <source>the curve does not reach it</source>
        <translation>曲線はこの値に届きません</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>測定値なし</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>{percent} low</source>
        <translation>{percent} 下限</translation>
    </message>
    <message>
        <source>{percent} high</source>
        <translation>{percent} 上限</translation>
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
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>{number} of {count} solutions</source>
        <translation>{count} 個の解の {number} 番目</translation>
    </message>
    <message>
        <source>the interval has no end</source>
        <translation>区間の端が定まりません</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知試料</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>Slope per day</source>
        <translation>1 日あたりの傾き</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>“{text}” is not two values of x.</source>
        <translation>「{text}」は 2 つの x の値ではありません。</translation>
    </message>
    <message>
        <source>Area, y × days</source>
        <translation>面積（y × 日）</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Recovery is given for at most {most} distinct x.</source>
        <translation>回収率を求められるのは、異なる x が {most} 個までの場合です。</translation>
    </message>
    <message>
        <source>Stated x</source>
        <translation>表示値 x</translation>
    </message>
    <message>
        <source>Mean y</source>
        <translation>y の平均</translation>
    </message>
    <message>
        <source>Recovery, %</source>
        <translation>回収率（%）</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>標準試料</translation>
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
        <source>Type a range of x on each line, such as 0 to 10</source>
        <translation>x の範囲を 1 行に 1 つ入力（例: 0 10）</translation>
    </message>
    <message>
        <source>Type or paste values of x</source>
        <translation>x の値を入力または貼り付け</translation>
    </message>
    <message>
        <source>Type or paste values, with any names before them</source>
        <translation>値を入力または貼り付け（名前は値の前に）</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>求めるもの</translation>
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
        <source>Save this table as a CSV file</source>
        <translation>この表を CSV ファイルに保存します</translation>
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
        <source>“{text}” is taken as a heading.</source>
        <translation>「{text}」は見出しとして扱います。</translation>
    </message>
    <message>
        <source>Not taken as readings: {columns}.</source>
        <translation>測定値として扱わない列: {columns}。</translation>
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
        <source>Each curve is one draw from the posterior. They fan out where points are few.</source>
        <translation>各曲線は事後分布からの 1 つのサンプルです。点が少ない所で広がります。</translation>
    </message>
    <message>
        <source>Each curve is one draw from the prior. Add a point to pin them.</source>
        <translation>各曲線は事前分布からの 1 つのサンプルです。点を加えると、そこに集まります。</translation>
    </message>
    <message>
        <source>Prior samples</source>
        <translation>事前分布のサンプル</translation>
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
        <source>Likelihood of the newest point</source>
        <translation>最新の点の尤度</translation>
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
        <source>The curve alone</source>
        <translation>曲線のみ</translation>
    </message>
    <message>
        <source>A new point</source>
        <translation>新しい点</translation>
    </message>
    <message>
        <source>sd, RMS over x</source>
        <translation>標準偏差（RMS）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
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
        <translation>点を順に取り込みます。もう一度押すと一時停止します</translation>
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
        <source>Pause</source>
        <translation>一時停止</translation>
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
        <source>No point yet</source>
        <translation>まだ点がありません</translation>
    </message>
    <message>
        <source>True w</source>
        <translation>真の w</translation>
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
        <translation>リセット</translation>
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
        <source>Band</source>
        <translation>帯</translation>
    </message>
    <message>
        <source>Residuals in per cent</source>
        <translation>残差を百分率で表示</translation>
    </message>
    <message>
        <source>Errors as segments</source>
        <translation>誤差を線分で表示</translation>
    </message>
    <message>
        <source>Gaussian at the cursor</source>
        <translation>カーソル位置のガウス分布</translation>
    </message>
    <message>
        <source>Basis functions</source>
        <translation>基底関数</translation>
    </message>
    <message>
        <source>Fit only the x in view</source>
        <translation>表示中の x だけを当てはめる</translation>
    </message>
    <message>
        <source>Fit all x</source>
        <translation>すべての x を当てはめる</translation>
    </message>
    <message>
        <source>That range of x holds no point to fit.</source>
        <translation>その x の範囲には当てはめる点がありません。</translation>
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
        <source>{name} (x is days since {origin})</source>
        <translation>{name}（x は {origin} からの日数）</translation>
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
        <source>±1 sd of a new point</source>
        <translation>新しい点の ±1 標準偏差</translation>
    </message>
    <message>
        <source>±1 sd of the noise</source>
        <translation>ノイズの ±1 標準偏差</translation>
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
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Fit of {y} against {x}</source>
        <translation>{x} に対する {y} の当てはめ</translation>
    </message>
    <message>
        <source>Fits of {count} series against {x}</source>
        <translation>{x} に対する {count} 系列の当てはめ</translation>
    </message>
    <message>
        <source>Data and method</source>
        <translation>データと手法</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>機器</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>測定者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>表示する部分</translation>
    </message>
    <message>
        <source>Saved as a PDF and as an HTML page.</source>
        <translation>PDF と HTML ページとして保存します。</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Made with Curvewise {version} on {day}.</source>
        <translation>{day} に Curvewise {version} で作成。</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Not fitted</source>
        <translation>当てはめなし</translation>
    </message>
    <message>
        <source>No pattern in the residuals, swing of the curve or likely outlier was found.</source>
        <translation>残差のパターン、曲線の振れ、外れ値の候補は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Points and residuals</source>
        <translation>データ点と残差</translation>
    </message>
    <message>
        <source>Code: {format}</source>
        <translation>コード: {format}</translation>
    </message>
    <message>
        <source>This is not the code that was last exported: the fit or its settings have changed since.</source>
        <translation>これは最後に書き出したコードではありません。その後にフィットまたはその設定が変更されています。</translation>
    </message>
    <message>
        <source>SHA-256 of the exported code:</source>
        <translation>書き出したコードの SHA-256:</translation>
    </message>
    <message>
        <source>SHA-256 of this code:</source>
        <translation>このコードの SHA-256:</translation>
    </message>
    <message>
        <source>Points that are excluded or set aside do not count here: {count:,}.</source>
        <translation>除外した点と重みを 0 にした点（{count:,} 点）はここに含みません。</translation>
    </message>
    <message>
        <source>{error} (measured − fitted), at {name} = {x}. The RMS error is {rms}.</source>
        <translation>{name} = {x} で {error}（測定値 − 当てはめの値）。RMS 誤差は {rms} です。</translation>
    </message>
    <message>
        <source>This table lists {listed:,} of {count:,} points: the {worst} farthest from the curve, and others evenly spread. The Data tab exports them all.</source>
        <translation>この表は {count:,} 点のうち {listed:,} 点です。曲線から最も遠い {worst} 点と、等間隔に選んだ点を載せています。全点は「データ」タブから書き出せます。</translation>
    </message>
    <message>
        <source>Excluded points listed: {listed:,} of {count:,}.</source>
        <translation>除外した {count:,} 点のうち {listed:,} 点を載せています。</translation>
    </message>
    <message>
        <source>Line of the file</source>
        <translation>行</translation>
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
        <source>Notes on the data and the fit</source>
        <translation>データと当てはめについての注記</translation>
    </message>
    <message>
        <source>Statistics of the fit</source>
        <translation>当てはめの統計量</translation>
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
        <source>All the statistics</source>
        <translation>すべての統計量</translation>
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
        <source>{name}, in days</source>
        <translation>{name}（日単位）</translation>
    </message>
    <message>
        <source>fewer</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>more</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>{name}: click to fix it, bound it or try other values</source>
        <translation>{name}: クリックして固定、範囲の指定、他の値の試行ができます</translation>
    </message>
    <message>
        <source>at bound</source>
        <translation>境界上</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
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
        <source>“{name}” is the result, so it cannot be a parameter.</source>
        <translation>「{name}」は式の結果なので、パラメータにはできません。</translation>
    </message>
    <message>
        <source>Put a column&apos;s name in braces, as in {example}.</source>
        <translation>列名は {example} のように波括弧で囲んでください。</translation>
    </message>
    <message>
        <source>The formula uses no column. Name one in braces, as in {example}.</source>
        <translation>式に列がありません。{example} のように波括弧で列を指定してください。</translation>
    </message>
    <message>
        <source>“{name}” is not a parameter. The formula has: {names}.</source>
        <translation>「{name}」はパラメータではありません。式のパラメータは {names} です。</translation>
    </message>
    <message>
        <source>Only y may stand before “=”. Solve the equation for y.</source>
        <translation>「=」の左に書けるのは y だけです。y について解いた式にしてください。</translation>
    </message>
    <message>
        <source>Write “{part}” as a decimal number.</source>
        <translation>「{part}」は 10 進数で書いてください。</translation>
    </message>
    <message>
        <source>The number {part} is too large.</source>
        <translation>数 {part} は大きすぎます。</translation>
    </message>
    <message>
        <source>{name} needs brackets, as in {name}(x).</source>
        <translation>{name} には {name}(x) のように括弧が必要です。</translation>
    </message>
    <message>
        <source>“{name}” is not a function. Write {meant}(…), or use one of: {functions}.</source>
        <translation>「{name}」は関数ではありません。{meant}(…) と書くか、次の関数を使ってください: {functions}</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>この括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>Give {name} as many values as in {example}.</source>
        <translation>{name} の引数の数は {example} と同じにしてください。</translation>
    </message>
    <message>
        <source>“{part}” after {sign} can be read in two ways. Add brackets or a *.</source>
        <translation>{sign} の後の「{part}」は 2 通りに読めます。括弧か * を加えてください。</translation>
    </message>
    <message>
        <source>Type a formula, such as a*exp(-x/tau)+c.</source>
        <translation>a*exp(-x/tau)+c のような式を入力してください。</translation>
    </message>
    <message>
        <source>Something is missing after “{part}”.</source>
        <translation>「{part}」の後に続くものがありません。</translation>
    </message>
    <message>
        <source>A comma cannot stand here. Write decimals with a point, as in 0.5.</source>
        <translation>ここにコンマは書けません。小数は 0.5 のようにピリオドで書いてください。</translation>
    </message>
    <message>
        <source>A sign such as * or ^ is missing before “{part}”.</source>
        <translation>「{part}」の前に * や ^ などの記号がありません。</translation>
    </message>
    <message>
        <source>“{part}” cannot stand here.</source>
        <translation>ここに「{part}」は書けません。</translation>
    </message>
    <message>
        <source>A formula may nest at most {most} deep.</source>
        <translation>式の入れ子は {most} 段までです。</translation>
    </message>
    <message>
        <source>The formula has no x. Call its variable x.</source>
        <translation>式に x がありません。変数は x と書いてください。</translation>
    </message>
    <message>
        <source>The formula has no x. Did you mean {formula}?</source>
        <translation>式に x がありません。{formula} のことですか？</translation>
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
        <source>No values were found for which the formula is defined at every point, from x = {low:.6g} to {high:.6g}. Check the formula and its bounds, or give a start.</source>
        <translation>x = {low:.6g} から {high:.6g} のすべての点で式が定義されるようなパラメータが見つかりません。式と範囲を確かめるか、初期値を指定してください。</translation>
    </message>
    <message>
        <source>The search found no curve of this formula that follows the points. Give a start, or try another formula.</source>
        <translation>この式では点に沿う曲線が見つかりませんでした。初期値を指定するか、別の式を試してください。</translation>
    </message>
    <message>
        <source>There are no points to fit.</source>
        <translation>当てはめる点がありません。</translation>
    </message>
    <message>
        <source>A formula needs y between 1e-140 and 1e140 in size. Change its unit.</source>
        <translation>式を当てはめるには y の大きさが 1e-140 から 1e140 の間である必要があります。単位を変えてください。</translation>
    </message>
    <message>
        <source>This formula has {needed} free parameters, so it needs at least {needed} points. The data has {count}.</source>
        <translation>この式には自由なパラメータが {needed} 個あるため、{needed} 点以上が必要です。今は {count} 点です。</translation>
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
        <source>The scatter grows with {name}: the weights {rule} would suit it.</source>
        <translation>ばらつきが {name} とともに大きくなります。重み {rule} が適しています。</translation>
    </message>
    <message>
        <source>The scatter grows with {name}: a σ column would allow for that.</source>
        <translation>ばらつきが {name} とともに大きくなります。σ の列を使うと考慮できます。</translation>
    </message>
    <message>
        <source>Time is in days, and is measured from {moment}: the formula is {formula}.</source>
        <translation>時間は日単位で、{moment} を原点としています。式は {formula} です。</translation>
    </message>
    <message>
        <source>Robust set aside {count} of {total}: {places}.</source>
        <translation>ロバスト推定は {total} 点のうち {count} 点の重みを 0 にしました: {places}。</translation>
    </message>
    <message>
        <source>point {number}</source>
        <translation>点 {number}</translation>
    </message>
    <message>
        <source>lines {numbers}</source>
        <translation>{numbers} 行目</translation>
    </message>
    <message>
        <source>points {numbers}</source>
        <translation>点 {numbers}</translation>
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
        <source>is hidden in the sheet</source>
        <translation>シートで非表示</translation>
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
    <message>
        <source>To fit the first, give curvewise fit {option}</source>
        <translation>1位のモデルを使うには curvewise fit に {option} を指定します</translation>
    </message>
    <message>
        <source>--model auto chose {option}</source>
        <translation>--model auto は {option} を選びました</translation>
    </message>
    <message>
        <source>The models are ranked on “{name}”.</source>
        <translation>モデルの順位は「{name}」で決めました。</translation>
    </message>
    <message>
        <source>At most {most} fits can be pinned. Remove one under Compare.</source>
        <translation>残せる曲線は {most} 本までです。「比較」で1本削除してください。</translation>
    </message>
    <message>
        <source>A name has 1 to {most} characters.</source>
        <translation>名前は 1〜{most} 文字にしてください。</translation>
    </message>
    <message>
        <source>Another pinned fit is named “{name}”.</source>
        <translation>「{name}」という名前の曲線はすでにあります。</translation>
    </message>
    <message>
        <source>Ranking models needs points at three or more distinct x.</source>
        <translation>モデルの順位付けには、異なる x の点が3つ以上必要です。</translation>
    </message>
    <message>
        <source>Every y is the same, so there are no models to rank.</source>
        <translation>y がすべて同じなので、順位を付けるモデルがありません。</translation>
    </message>
    <message>
        <source>No model could be ranked on these points.</source>
        <translation>この点では、順位を付けられるモデルがありません。</translation>
    </message>
    <message>
        <source>Present fit</source>
        <translation>現在の近似曲線</translation>
    </message>
    <message>
        <source>{model}, degree {degree}</source>
        <translation>{model}（{degree} 次）</translation>
    </message>
    <message>
        <source>Monotone spline</source>
        <translation>単調スプライン</translation>
    </message>
    <message>
        <source>Type a formula…</source>
        <translation>数式を入力…</translation>
    </message>
    <message>
        <source>Any formula of x, with no starting values</source>
        <translation>x の任意の数式。初期値は不要です</translation>
    </message>
    <message>
        <source>Polynomial and bases</source>
        <translation>多項式と基底</translation>
    </message>
    <message>
        <source>Smooth curves</source>
        <translation>滑らかな曲線</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自作</translation>
    </message>
    <message>
        <source>Straight line (linear)</source>
        <translation>直線（1 次式）</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>2 次式</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3 次式</translation>
    </message>
    <message>
        <source>Fit this formula</source>
        <translation>この数式でフィット</translation>
    </message>
    <message>
        <source>Search the models</source>
        <translation>モデルを検索</translation>
    </message>
    <message>
        <source>Search (decay, peak, EC50…) or type a formula</source>
        <translation>検索（減衰、ピーク、EC50…）または数式を入力</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル一覧</translation>
    </message>
    <message>
        <source>No model matches</source>
        <translation>該当するモデルはありません</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>修正する</translation>
    </message>
    <message>
        <source>The kind of curve to fit. Type to search</source>
        <translation>フィットする曲線の種類。文字を入力すると検索します</translation>
    </message>
    <message>
        <source>Equal error</source>
        <translation>誤差の等高線</translation>
    </message>
    <message>
        <source>Least error</source>
        <translation>誤差最小</translation>
    </message>
    <message>
        <source>Ridge’s disc</source>
        <translation>リッジの円</translation>
    </message>
    <message>
        <source>Lasso’s diamond</source>
        <translation>ラッソのひし形</translation>
    </message>
    <message>
        <source>The disc and the diamond need two penalised coefficients.</source>
        <translation>円とひし形を描くには、正則化される係数が2つ必要です。</translation>
    </message>
    <message>
        <source>With λ = 0 there is no penalty to draw.</source>
        <translation>λ = 0 では、描く正則化項がありません。</translation>
    </message>
    <message>
        <source>Each solution is where a contour touches the region. At a corner, one is zero.</source>
        <translation>解は等高線が領域に接する点です。角では係数の1つが 0 になります。</translation>
    </message>
    <message>
        <source>Each solution is where a contour touches. Other coefficients are held at it.</source>
        <translation>解は等高線が接する点です。他の係数は解の値に固定しています。</translation>
    </message>
    <message>
        <source>Drag to move · right-click to remove</source>
        <translation>ドラッグで移動 · 右クリックで削除</translation>
    </message>
    <message>
        <source>Shift-click to restore</source>
        <translation>Shift+クリックで戻す</translation>
    </message>
    <message>
        <source>Shift-click to exclude</source>
        <translation>Shift+クリックで除外</translation>
    </message>
    <message>
        <source>Click for {name}</source>
        <translation>クリックで {name} へ</translation>
    </message>
    <message>
        <source>Drag to fit only a range of x</source>
        <translation>ドラッグして x の範囲だけを当てはめる</translation>
    </message>
    <message>
        <source>Drag to fit only a range of x · double-click for all</source>
        <translation>ドラッグで x の範囲を限定 · ダブルクリックですべての x</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>The lesson&apos;s step “{step}” cannot be taken.</source>
        <translation>レッスンの操作「{step}」を実行できません。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Exact, instant curve fitting. Free software under the MIT licence.</source>
        <translation>正確で即時の曲線当てはめ。MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>The lessons follow C. M. Bishop, Pattern Recognition and Machine Learning (2006).</source>
        <translation>レッスンは C. M. Bishop『パターン認識と機械学習』（原著 2006年）に沿っています。</translation>
    </message>
    <message>
        <source>Runs on Python {python} and Qt {qt}, through PySide6 (LGPL 3).</source>
        <translation>Python {python} と Qt {qt}（PySide6、LGPL 3）で動作しています。</translation>
    </message>
    <message>
        <source>About Curvewise</source>
        <translation>Curvewise について</translation>
    </message>
    <message>
        <source>Compare all</source>
        <translation>すべて比較</translation>
    </message>
    <message>
        <source>Show the whole ranking</source>
        <translation>全体の順位を表示</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>候補:</translation>
    </message>
    <message>
        <source>Fits better:</source>
        <translation>より良く合うモデル:</translation>
    </message>
    <message>
        <source>y as a formula of x. Every other name is a parameter</source>
        <translation>y を x の式で表します。x 以外の名前はすべてパラメータです</translation>
    </message>
    <message>
        <source>Where the search for a parameter begins, as in a=1</source>
        <translation>パラメータの探索を始める値。例: a=1</translation>
    </message>
    <message>
        <source>A parameter that is given, as in c=0</source>
        <translation>値を固定するパラメータ。例: c=0</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>The range of a parameter, as in b=0:5. Either end may be empty</source>
        <translation>パラメータの範囲。例: b=0:5。どちらの端も省略できます</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>導出値</translation>
    </message>
    <message>
        <source>A value to report with its error, as in half=tau*log(2)</source>
        <translation>誤差とともに表示する値。例: half=tau*log(2)</translation>
    </message>
    <message>
        <source>Same sign</source>
        <translation>同符号</translation>
    </message>
    <message>
        <source>Parameters that are all positive or all negative, such as the heights of peaks</source>
        <translation>ピークの高さのように、すべて正またはすべて負とするパラメータ</translation>
    </message>
    <message>
        <source>Origin of x</source>
        <translation>x の原点</translation>
    </message>
    <message>
        <source>What x is measured from. By default it is 0, unless timestamps need another</source>
        <translation>x を測る基準。タイムスタンプで必要な場合を除き、既定は 0 です</translation>
    </message>
    <message>
        <source>“{name}” is a parameter. Give the derived value another name.</source>
        <translation>「{name}」はパラメータです。導出値には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>A formula may have at most {most} parameters.</source>
        <translation>式のパラメータは {most} 個までです。</translation>
    </message>
    <message>
        <source>“{text}” is not a finite number.</source>
        <translation>「{text}」は有限の数ではありません。</translation>
    </message>
    <message>
        <source>The start of {name}, {value:g}, is outside its bounds.</source>
        <translation>{name} の初期値 {value:g} は範囲の外です。</translation>
    </message>
    <message>
        <source>Write “{entry}” like {example}.</source>
        <translation>「{entry}」は {example} のように書いてください。</translation>
    </message>
    <message>
        <source>The lower bound of {name} is above its upper bound.</source>
        <translation>{name} の下限が上限を超えています。</translation>
    </message>
    <message>
        <source>x is measured from {origin}, so the formula is {formula}.</source>
        <translation>x は {origin} を原点として測っています。式は {formula} です。</translation>
    </message>
    <message>
        <source>{name} has no effect on the curve at these points, so its value means nothing.</source>
        <translation>{name} はこれらの点で曲線に影響しないため、その値に意味はありません。</translation>
    </message>
    <message>
        <source>The data cannot tell these parameters apart: {names}. Fix or remove one.</source>
        <translation>このデータでは次のパラメータを区別できません: {names}。どれかを固定するか取り除いてください。</translation>
    </message>
    <message>
        <source>The parameters did not settle: the SSE still falls as they run on.</source>
        <translation>パラメータが収束しませんでした。値が動き続け、SSE がまだ下がっています。</translation>
    </message>
    <message>
        <source>{name} is at its bound, so it has no error.</source>
        <translation>{name} は範囲の端にあるため、誤差はありません。</translation>
    </message>
    <message>
        <source>“{name}” is one parameter. For a product, write {product}.</source>
        <translation>「{name}」は 1 つのパラメータです。積なら {product} と書いてください。</translation>
    </message>
    <message>
        <source>A better fit is found without the starting values.</source>
        <translation>初期値を指定しない方がよく当てはまります。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>ラッソ</translation>
    </message>
    <message>
        <source>Coefficients in use</source>
        <translation>非ゼロの係数</translation>
    </message>
    <message>
        <source>γ: how many coefficients the lasso has not set to zero</source>
        <translation>γ: ラッソがゼロにしなかった係数の数</translation>
    </message>
    <message>
        <source>The zeros are among the coefficients of the scaled x. Those of your own x mix them, and so are not zero.</source>
        <translation>ゼロになるのはスケール後の x の係数です。元の x の係数はそれらの組み合わせなので、ゼロにはなりません。</translation>
    </message>
    <message>
        <source>This length is too short for so many points. Raise it.</source>
        <translation>この点数には長さスケールが短すぎます。大きくしてください。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さスケール</translation>
    </message>
    <message>
        <source>ℓ: how far apart two x must be for the curve to differ, in the units of x</source>
        <translation>ℓ: 曲線の値が変わるのに必要な x の隔たり（x の単位）</translation>
    </message>
    <message>
        <source>Signal sd</source>
        <translation>信号の標準偏差</translation>
    </message>
    <message>
        <source>How far the curve strays from its level, before any point is seen</source>
        <translation>点を観測する前に、曲線が基準の高さからどれだけ離れるか</translation>
    </message>
    <message>
        <source>The sd of a reading about the curve; with σ, the factor on each σ</source>
        <translation>曲線のまわりの測定値の標準偏差。σ があるときは各 σ に掛ける係数</translation>
    </message>
    <message>
        <source>Model noise</source>
        <translation>モデルのノイズ</translation>
    </message>
    <message>
        <source>Bayesian posterior</source>
        <translation>ベイズ事後分布</translation>
    </message>
    <message>
        <source>Gaussian process</source>
        <translation>ガウス過程</translation>
    </message>
    <message>
        <source>Prior mean is zero</source>
        <translation>事前平均を 0 にする</translation>
    </message>
    <message>
        <source>Far from the points, return to zero and not to their mean</source>
        <translation>点から遠い所では、点の平均ではなく 0 に戻ります</translation>
    </message>
    <message>
        <source>A Gaussian process takes at most {most:,} points, since its work can grow with the cube of their number, and there are {count:,}. Choose another model.</source>
        <translation>ガウス過程は計算量が点数の 3 乗で増えうるため、{most:,} 点までです（現在 {count:,} 点）。別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>Auto needs three points, so these settings are only a guess.</source>
        <translation>自動には 3 点が必要なため、この設定は仮の値です。</translation>
    </message>
    <message>
        <source>The noise sd and the signal sd are too far apart.</source>
        <translation>ノイズと信号の標準偏差がかけ離れすぎています。</translation>
    </message>
    <message>
        <source>Sum of Gaussians</source>
        <translation>ガウス関数の和</translation>
    </message>
    <message>
        <source>How probable the data is with this length, signal and noise; higher is better</source>
        <translation>この長さスケール・信号・ノイズのもとでのデータの確からしさ。大きいほど良い</translation>
    </message>
    <message>
        <source>The evidence is greatest with no noise, so the curve hits every point and has no intervals. Set the noise sd if you know it.</source>
        <translation>ノイズなしでエビデンスが最大になるため、曲線はすべての点を通り、区間はありません。ノイズの標準偏差が分かれば設定してください。</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>滑らかさ</translation>
    </message>
    <message>
        <source>About the share of the range of x over which the spline averages; 1 gives a line</source>
        <translation>スプラインが平均をとる幅の目安（x の範囲に対する割合）。1 でほぼ直線になります</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>単調</translation>
    </message>
    <message>
        <source>Let the spline only rise, or only fall, as the points do on the whole</source>
        <translation>点の全体的な傾向に合わせて、スプラインを増加のみ、または減少のみにします</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>スプライン</translation>
    </message>
    <message>
        <source>Cubic pieces, joined smoothly</source>
        <translation>滑らかにつないだ区分 3 次式</translation>
    </message>
    <message>
        <source>A spline needs points at two or more distinct x.</source>
        <translation>スプラインには、x が異なる点が 2 つ以上必要です。</translation>
    </message>
    <message>
        <source>The range of x is too wide or too narrow for a spline.</source>
        <translation>x の範囲が、スプラインには広すぎるか狭すぎます。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>区間数</translation>
    </message>
    <message>
        <source>The spline all but hits every point, so it has no intervals. Raise the smoothness.</source>
        <translation>スプラインがほぼすべての点を通るため、区間を求められません。滑らかさを上げてください。</translation>
    </message>
    <message>
        <source>Weights {rule}</source>
        <translation>重み {rule}</translation>
    </message>
    <message>
        <source>Trust the points less where they scatter more</source>
        <translation>ばらつきが大きいところの点の重みを下げます</translation>
    </message>
    <message>
        <source>Exclude them</source>
        <translation>これらの点を除外</translation>
    </message>
    <message>
        <source>Exclude the points that were set aside, for every method</source>
        <translation>重み 0 の点を、すべての手法で除外します</translation>
    </message>
    <message>
        <source>Fit so that outliers do not move the curve</source>
        <translation>外れ値に曲線が引きずられないようにフィットします</translation>
    </message>
    <message>
        <source>Give one σ for all the y columns, or one for each.</source>
        <translation>σ は、すべての y 列に 1 つ、または各列に 1 つずつ指定してください。</translation>
    </message>
    <message>
        <source>That would be more than {most} series.</source>
        <translation>系列が {most} 個を超えます。</translation>
    </message>
    <message>
        <source>Series with dates as x cannot be pooled with others.</source>
        <translation>x が日付の系列は、そうでない系列とまとめられません。</translation>
    </message>
    <message>
        <source>Series with a σ column cannot be pooled with others.</source>
        <translation>σ の列がある系列は、そうでない系列とまとめられません。</translation>
    </message>
    <message>
        <source>{count} series are pooled as replicates: {names}.</source>
        <translation>{count} 個の系列を反復測定としてまとめました: {names}。</translation>
    </message>
    <message>
        <source>{name}: {remark}</source>
        <translation>{name}: {remark}</translation>
    </message>
    <message>
        <source>{count} of {total} series are written; the least exact is “{name}”. {verdict}</source>
        <translation>{total} 系列のうち {count} 系列を書き出しました。誤差が最も大きいのは「{name}」です。{verdict}</translation>
    </message>
    <message>
        <source>Left out. {reason}</source>
        <translation>書き出していません。{reason}</translation>
    </message>
    <message>
        <source>The tolerance must be above 0, such as 0.05.</source>
        <translation>許容誤差は 0 より大きくしてください (例: 0.05)。</translation>
    </message>
    <message>
        <source>The scale must be above 0, such as 100 for hundredths of y.</source>
        <translation>倍率は 0 より大きくしてください (例: y の 0.01 単位なら 100)。</translation>
    </message>
    <message>
        <source>y reaches {size}, and {scale} times that does not fit in 32 bits. Lower the scale to {most} or less.</source>
        <translation>y は {size} に達し、その {scale} 倍は 32 ビットに収まりません。倍率を {most} 以下にしてください。</translation>
    </message>
    <message>
        <source>A tolerance of {tolerance} is finer than a scale of {scale} can give: rounding to a whole number costs up to {half}. Raise the scale to {least}, or the tolerance.</source>
        <translation>許容誤差 {tolerance} は倍率 {scale} では実現できません。整数への丸めだけで最大 {half} の誤差が出ます。倍率を {least} に上げるか、許容誤差を大きくしてください。</translation>
    </message>
    <message>
        <source>No code with up to {most} KiB of data keeps within {tolerance} at a scale of {scale}. Raise the tolerance or the scale.</source>
        <translation>倍率 {scale} で誤差 {tolerance} 以内に収まる、データ {most} KiB 以下のコードは見つかりません。許容誤差か倍率を大きくしてください。</translation>
    </message>
    <message>
        <source>Checked at every one of the {count} input codes: the error is at most {error}, where {tolerance} is allowed.</source>
        <translation>{count} 個の入力コードすべてで検証済み: 誤差は {error} 以下です (許容誤差 {tolerance})。</translation>
    </message>
    <message>
        <source>Not to be trusted between the points, where the curve swings. At every one of the {count} input codes the result is within {error} of that curve, where {tolerance} is allowed.</source>
        <translation>点と点の間では曲線が大きく振れるため、信頼できません。{count} 個の入力コードすべてで、結果とその曲線との差は {error} 以下です (許容誤差 {tolerance})。</translation>
    </message>
    <message>
        <source>Data: {size} bytes, for {layout}, in {bits}-bit arithmetic.</source>
        <translation>データ: {size} バイト ({layout}、{bits} ビット演算)。</translation>
    </message>
    <message>
        <source>Not monotone: the result both rises and falls.</source>
        <translation>単調ではありません: 結果は増加も減少もします。</translation>
    </message>
    <message>
        <source>Monotone: the result never rises.</source>
        <translation>単調です: 結果が増加することはありません。</translation>
    </message>
    <message>
        <source>Monotone: the result never falls.</source>
        <translation>単調です: 結果が減少することはありません。</translation>
    </message>
    <message>
        <source>Warning: a table this large does not fit a processor with 16-bit addresses. Raise the tolerance or the scale.</source>
        <translation>警告: この大きさの表は、アドレスが 16 ビットのプロセッサには収まりません。許容誤差か倍率を大きくしてください。</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>a table with a value for each code</source>
        <translation>コードごとに値を持つ表</translation>
    </message>
    <message>
        <source>a table of {count} values with lines between</source>
        <translation>{count} 個の値を直線で補間する表</translation>
    </message>
    <message>
        <source>one polynomial of degree {degree}</source>
        <translation>{degree} 次多項式 1 つ</translation>
    </message>
    <message>
        <source>{count} pieces of degree {degree}</source>
        <translation>{degree} 次多項式 {count} 区間</translation>
    </message>
    <message>
        <source>C (integer)</source>
        <translation>C (整数)</translation>
    </message>
    <message>
        <source>Integer C takes a whole x, and {low} to {high} holds too few: {count}. Fit against ADC codes, or give x in a smaller unit, such as {formula}.</source>
        <translation>整数 C の x は整数ですが、{low} から {high} には {count} 個しかありません。ADC コードに対してフィットするか、{formula} のように x を小さい単位で指定してください。</translation>
    </message>
    <message>
        <source>Integer C is checked at every whole x, and {low} to {high} holds too many: the limit is 2^24. Fit a narrower range, or give x in a larger unit, such as {formula}.</source>
        <translation>整数 C はすべての整数 x で検証しますが、{low} から {high} では多すぎます (上限は 2^24)。範囲を狭めるか、{formula} のように x を大きい単位で指定してください。</translation>
    </message>
    <message>
        <source>x from {low} to {high} does not fit in 32 bits. Measure x from a nearer origin, such as {formula}.</source>
        <translation>{low} から {high} の x は 32 ビットに収まりません。{formula} のように、x の原点を近くに取ってください。</translation>
    </message>
    <message>
        <source>The curve has a pole or no value near x = {x}, inside the valid range. Choose another model, or exclude the points on one side of it.</source>
        <translation>有効範囲内の x = {x} 付近で、曲線に極があるか値がありません。別のモデルを選ぶか、その片側の点を除外してください。</translation>
    </message>
    <message>
        <source>“{name}” holds more than {most} different labels. Choose another column.</source>
        <translation>「{name}」のラベルは {most} 種類を超えます。別の列を選んでください。</translation>
    </message>
    <message>
        <source>Rows with an empty “{name}” take the label above.</source>
        <translation>「{name}」が空の行には、上のラベルを使います。</translation>
    </message>
    <message>
        <source>No row with this label gives a point.</source>
        <translation>このラベルの行からは点が得られません。</translation>
    </message>
    <message>
        <source>Series are divided by a column, and not by a formula.</source>
        <translation>系列は数式ではなく、列で分けます。</translation>
    </message>
    <message>
        <source>Tables with other names were not read (from lines {lines}).</source>
        <translation>列名の異なる表は読みませんでした（{lines} 行目から）。</translation>
    </message>
    <message>
        <source>The lettering leaves no room. Enlarge the figure, or lower the font size.</source>
        <translation>文字だけで場所がなくなります。図を大きくするか、文字サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>That is over 100 million pixels. Lower the size or the resolution.</source>
        <translation>1億ピクセルを超えます。サイズか解像度を下げてください。</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>ほか {count} 件</translation>
    </message>
    <message>
        <source>More series</source>
        <translation>系列を追加</translation>
    </message>
    <message>
        <source>Fit further columns, or one series for each label</source>
        <translation>ほかの列も、またはラベルごとにフィットします</translation>
    </message>
    <message>
        <source>The series to edit, and whose results show</source>
        <translation>編集し、結果を表示する系列</translation>
    </message>
    <message>
        <source>Pool as replicates</source>
        <translation>反復測定としてまとめる</translation>
    </message>
    <message>
        <source>Fit one curve to the points of all the series</source>
        <translation>すべての系列の点に 1 本の曲線をフィットします</translation>
    </message>
    <message>
        <source>Split by “{name}”</source>
        <translation>「{name}」で分ける</translation>
    </message>
    <message>
        <source>Fit all {count} columns</source>
        <translation>{count} 列すべてをフィット</translation>
    </message>
    <message>
        <source>Fit all {count} sheets</source>
        <translation>{count} シートすべてをフィット</translation>
    </message>
    <message>
        <source>One column only</source>
        <translation>1 列だけ</translation>
    </message>
    <message>
        <source>One sheet only</source>
        <translation>1 シートだけ</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>ラベルで分ける</translation>
    </message>
    <message>
        <source>Error bars are drawn for at most {count:,} points.</source>
        <translation>エラーバーを描けるのは {count:,} 点までです。</translation>
    </message>
    <message>
        <source>“{name}” has negative values, so it cannot give error bars.</source>
        <translation>「{name}」には負の値があるため、エラーバーに使えません。</translation>
    </message>
    <message>
        <source>Every series</source>
        <translation>すべての系列</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>At full precision, for a spreadsheet</source>
        <translation>表計算ソフト用に全桁で</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>表を保存…</translation>
    </message>
    <message>
        <source>As CSV, with a row for each series</source>
        <translation>系列ごとに 1 行の CSV として</translation>
    </message>
    <message>
        <source>⚠ marks {count} of {total} series.</source>
        <translation>{total} 系列のうち {count} 系列に ⚠ があります。</translation>
    </message>
    <message>
        <source>{total} series. Click a row to see its fit.</source>
        <translation>{total} 系列。行をクリックするとそのフィットを表示します。</translation>
    </message>
    <message>
        <source>{percent}% prediction band</source>
        <translation>{percent}% 予測帯</translation>
    </message>
    <message>
        <source>{percent}% confidence band</source>
        <translation>{percent}% 信頼帯</translation>
    </message>
    <message>
        <source>{percent}% credible band</source>
        <translation>{percent}% 信用帯</translation>
    </message>
    <message>
        <source>{count} other series</source>
        <translation>ほかの {count} 系列</translation>
    </message>
    <message>
        <source>The formula must be defined at every point, and is not at {place}, where x = {x:.15g}. Exclude that point, or change the formula.</source>
        <translation>数式はすべての点で定義されている必要がありますが、{place} (x = {x:.15g}) では定義されません。その点を除外するか、数式を変えてください。</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>ロバスト推定</translation>
    </message>
    <message>
        <source>How many points have no weight. The other figures are those of the rest</source>
        <translation>重みが 0 の点の数。ほかの数値は残りの点についてのものです</translation>
    </message>
    <message>
        <source>The weight {rule} would be infinite at {place}, where x is 0. Exclude that point, or choose other weights.</source>
        <translation>{place}では x が 0 なので、重み {rule} が無限大になります。その点を除外するか、別の重みを選んでください。</translation>
    </message>
    <message>
        <source>The weight {rule} would be infinite at {place}, where the fitted y goes to 0. Exclude that point, or choose other weights.</source>
        <translation>{place}ではフィットした y が 0 になるので、重み {rule} が無限大になります。その点を除外するか、別の重みを選んでください。</translation>
    </message>
    <message>
        <source>The weights {rule} do not settle with this model. Try another model or other weights.</source>
        <translation>このモデルでは重み {rule} が収束しません。別のモデルか別の重みを試してください。</translation>
    </message>
    <message>
        <source>{option} needs a value of x, not “{text}”.</source>
        <translation>{option} には「{text}」ではなく x の値が必要です。</translation>
    </message>
    <message>
        <source>--area needs a range such as 0:10, not “{text}”.</source>
        <translation>--area には「{text}」ではなく 0:10 のような範囲が必要です。</translation>
    </message>
    <message>
        <source>“{name}” is too large for a list of unknowns.</source>
        <translation>「{name}」は未知試料の一覧としては大きすぎます。</translation>
    </message>
    <message>
        <source>“{name}” holds no readings. It must be text, such as a CSV file.</source>
        <translation>「{name}」に測定値がありません。CSV などのテキストファイルが必要です。</translation>
    </message>
    <message>
        <source>“{file}” has no column “{name}”, which the earlier fit used. Its columns are: {names}.</source>
        <translation>「{file}」には、前のフィットで使った列「{name}」がありません。列は次のとおりです: {names}。</translation>
    </message>
</context>
</TS>
